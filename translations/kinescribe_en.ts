<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>ks::Tr</name>
    <message numerus="yes">
        <source>Skipped %Ln file(s) without a known kind of recording, such as %1.</source>
        <translation>
            <numerusform>Skipped %Ln file without a known kind of recording, such as %1.</numerusform>
            <numerusform>Skipped %Ln files without a known kind of recording, such as %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Balanced accuracy %1% on %Ln window(s).</source>
        <translation>
            <numerusform>Balanced accuracy %1% on %Ln window.</numerusform>
            <numerusform>Balanced accuracy %1% on %Ln windows.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln recording(s). %1</source>
        <translation>
            <numerusform>Skipped %Ln recording. %1</numerusform>
            <numerusform>Skipped %Ln recordings. %1</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n activity(s)</source>
        <translation>
            <numerusform>%n activity</numerusform>
            <numerusform>%n activities</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n person</numerusform>
            <numerusform>%n people</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done for %Ln recording(s).</source>
        <translation>
            <numerusform>Done for %Ln recording.</numerusform>
            <numerusform>Done for %Ln recordings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln label</numerusform>
            <numerusform>%Ln labels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln recording(s)</source>
        <translation>
            <numerusform>%Ln recording</numerusform>
            <numerusform>%Ln recordings</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln imported label(s) gave way to labels made in Kinescribe.</source>
        <translation>
            <numerusform>%Ln imported label gave way to labels made in Kinescribe.</numerusform>
            <numerusform>%Ln imported labels gave way to labels made in Kinescribe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln recording(s) already in the study, such as &quot;%1&quot;.</source>
        <translation>
            <numerusform>Skipped %Ln recording already in the study, such as &quot;%1&quot;.</numerusform>
            <numerusform>Skipped %Ln recordings already in the study, such as &quot;%1&quot;.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is used by %n label(s). Relabel or delete those first.</source>
        <translation>
            <numerusform>&quot;%1&quot; is used by %n label. Relabel or delete it first.</numerusform>
            <numerusform>&quot;%1&quot; is used by %n labels. Relabel or delete those first.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln file(s)</source>
        <translation>
            <numerusform>Import %Ln file</numerusform>
            <numerusform>Import %Ln files</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln window(s) of the source people.</source>
        <translation>
            <numerusform>%Ln window of the source people.</numerusform>
            <numerusform>%Ln windows of the source people.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s).</source>
        <translation>
            <numerusform>%Ln decision.</numerusform>
            <numerusform>%Ln decisions.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) will follow, and so will memory and trained models.</source>
        <translation>
            <numerusform>%Ln label will follow, and so will memory and trained models.</numerusform>
            <numerusform>%Ln labels will follow, and so will memory and trained models.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln run</numerusform>
            <numerusform>%Ln runs</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The library search chose these in %n round(s).</source>
        <translation>
            <numerusform>The library search chose these in %n round.</numerusform>
            <numerusform>The library search chose these in %n rounds.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to the language model went unanswered (%1). Any decision among them fell to the offline judge.</source>
        <translation>
            <numerusform>%Ln question to the language model went unanswered (%1). If it was a decision, it fell to the offline judge.</numerusform>
            <numerusform>%Ln questions to the language model went unanswered (%1). Any decision among them fell to the offline judge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln time</numerusform>
            <numerusform>%Ln times</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n valid day(s)</source>
        <translation>
            <numerusform>Mean of %n valid day</numerusform>
            <numerusform>Mean of %n valid days</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Select those of its %Ln label(s) that the new activity takes. The others go to the review queue.</source>
        <translation>
            <numerusform>Select its one label if the new activity takes it. Otherwise it goes to the review queue.</numerusform>
            <numerusform>Select those of its %Ln labels that the new activity takes. The others go to the review queue.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The placement of %Ln recording(s) is a guess. Name it to be sure.</source>
        <translation>
            <numerusform>The placement of %Ln recording is a guess. Name it to be sure.</numerusform>
            <numerusform>The placements of %Ln recordings are guesses. Name them to be sure.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Postures are unknown in a wear period without walking in %Ln recording(s), such as &quot;%1&quot;. Mark a known posture there.</source>
        <translation>
            <numerusform>Postures are unknown in a wear period without walking in %Ln recording, &quot;%1&quot;. Mark a known posture there.</numerusform>
            <numerusform>Postures are unknown in a wear period without walking in %Ln recordings, such as &quot;%1&quot;. Mark a known posture there.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The sensor kept its orientation within each of %Ln wear period(s).</source>
        <translation>
            <numerusform>It has %Ln wear period, in which the sensor kept its orientation.</numerusform>
            <numerusform>It has %Ln wear periods, in each of which the sensor kept its orientation.</numerusform>
        </translation>
    </message>
</context>
</TS>
