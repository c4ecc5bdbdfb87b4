<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>ks::Tr</name>
    <message>
        <source>Give --from and --to, in seconds within the recording.</source>
        <translation>Geben Sie --from und --to in Sekunden innerhalb der Aufnahme an.</translation>
    </message>
    <message>
        <source>There is no format &quot;%1&quot;.</source>
        <translation>Es gibt kein Format „%1“.</translation>
    </message>
    <message>
        <source>Label as &quot;%1&quot;</source>
        <translation>Als „%1“ labeln</translation>
    </message>
    <message>
        <source>Accept all suggestions</source>
        <translation>Alle Vorschläge annehmen</translation>
    </message>
    <message>
        <source>Merge the labels of %1</source>
        <translation>Labels von %1 zusammenführen</translation>
    </message>
    <message>
        <source>No recording has both tiers. The study has: %1.</source>
        <translation>Keine Aufnahme hat beide Spuren. Die Studie hat: %1.</translation>
    </message>
    <message>
        <source>its start in seconds</source>
        <translation>der Anfang in Sekunden</translation>
    </message>
    <message>
        <source>its end</source>
        <translation>das Ende</translation>
    </message>
    <message>
        <source>write the table as .csv, .svg or .tex</source>
        <translation>die Tabelle als .csv, .svg oder .tex schreiben</translation>
    </message>
    <message>
        <source>Write labels, captions or labelled signal for other tools.</source>
        <translation>Labels, Beschreibungen oder gelabelte Signale für andere Programme schreiben.</translation>
    </message>
    <message>
        <source>the file, or a folder where a file holds one recording</source>
        <translation>die Datei, oder ein Ordner, wenn eine Datei nur eine Aufnahme fasst</translation>
    </message>
    <message>
        <source>only this recording</source>
        <translation>nur diese Aufnahme</translation>
    </message>
    <message>
        <source>another tier than the labels</source>
        <translation>eine andere Spur als die Labels</translation>
    </message>
    <message>
        <source>of npz (default: 2.56)</source>
        <translation>für npz (Standard: 2.56)</translation>
    </message>
    <message>
        <source>between its windows (default: no overlap)</source>
        <translation>zwischen den Fenstern (Standard: ohne Überlappung)</translation>
    </message>
    <message>
        <source>Label a stretch, over whatever was there.</source>
        <translation>Einen Abschnitt labeln, über alles Bisherige hinweg.</translation>
    </message>
    <message>
        <source>List the classifier&apos;s suggestions for unlabelled time, the most doubtful first.</source>
        <translation>Die Vorschläge des Klassifikators für ungelabelte Zeit auflisten, die unsichersten zuerst.</translation>
    </message>
    <message>
        <source>make labels of them</source>
        <translation>Labels daraus machen</translation>
    </message>
    <message>
        <source>Find unlabelled stretches like a given one.</source>
        <translation>Ungelabelte Abschnitte finden, die einem gegebenen ähneln.</translation>
    </message>
    <message>
        <source>List the labels that similar ones contradict.</source>
        <translation>Die Labels auflisten, denen ähnliche widersprechen.</translation>
    </message>
    <message>
        <source>Show each recording&apos;s coverage and class balance.</source>
        <translation>Abdeckung und Klassenverteilung jeder Aufnahme zeigen.</translation>
    </message>
    <message>
        <source>Show who changed what.</source>
        <translation>Zeigen, wer was geändert hat.</translation>
    </message>
    <message>
        <source>Copy recordings without their labels, for another annotator.</source>
        <translation>Aufnahmen ohne ihre Labels für eine andere annotierende Person kopieren.</translation>
    </message>
    <message>
        <source>Take another annotator&apos;s labels as tiers.</source>
        <translation>Die Labels einer anderen Person als Spuren übernehmen.</translation>
    </message>
    <message>
        <source>who made them</source>
        <translation>wer sie erstellt hat</translation>
    </message>
    <message>
        <source>Compare two exclusive tiers, such as &quot;Labels&quot; and &quot;Labels (Ana)&quot;.</source>
        <translation>Zwei exklusive Spuren vergleichen, etwa „Labels“ und „Labels (B)“.</translation>
    </message>
    <message>
        <source>There is no folder %1.</source>
        <translation>Es gibt keinen Ordner %1.</translation>
    </message>
    <message>
        <source>Cannot create the folder %1.</source>
        <translation>Der Ordner %1 lässt sich nicht anlegen.</translation>
    </message>
    <message>
        <source>%1 holds no files outside the folder for the results.</source>
        <translation>%1 enthält außerhalb des Ergebnisordners keine Dateien.</translation>
    </message>
    <message>
        <source>%1 is a data set with its own people. Import it into a study.</source>
        <translation>%1 ist ein Datensatz mit eigenen Personen. Importieren Sie ihn in eine Studie.</translation>
    </message>
    <message>
        <source>--part and --parts go together.</source>
        <translation>--part und --parts gehören zusammen.</translation>
    </message>
    <message>
        <source>Done: %1. Failed: %2. %3
</source>
        <translation>Fertig: %1. Fehlgeschlagen: %2. %3
</translation>
    </message>
    <message>
        <source>Turn a folder of recordings into one table and a report each. A stopped run resumes.</source>
        <translation>Aus einem Ordner mit Aufnahmen eine Tabelle und je einen Bericht machen. Ein gestoppter Lauf wird fortgesetzt.</translation>
    </message>
    <message>
        <source>for cohort.csv and the reports</source>
        <translation>für cohort.csv und die Berichte</translation>
    </message>
    <message>
        <source>share the files among N runs</source>
        <translation>die Dateien auf N Läufe verteilen</translation>
    </message>
    <message>
        <source>this run&apos;s number, from 1; a last run without it writes the table</source>
        <translation>die Nummer dieses Laufs, ab 1; ein letzter Lauf ohne sie schreibt die Tabelle</translation>
    </message>
    <message>
        <source>CPU threads (default: one a core, at most 8)</source>
        <translation>CPU-Threads (Standard: einer je Kern, höchstens 8)</translation>
    </message>
    <message>
        <source>Change the template</source>
        <translation>Vorlage ändern</translation>
    </message>
    <message>
        <source>Evaluation %1 of %2
</source>
        <translation>Auswertung %1 von %2
</translation>
    </message>
    <message>
        <source>%1, line 1: No header names the columns truth and prediction.</source>
        <translation>%1, Zeile 1: Keine Kopfzeile nennt die Spalten truth und prediction.</translation>
    </message>
    <message>
        <source>WordNet is not installed, so METEOR matched no synonyms.</source>
        <translation>WordNet ist nicht installiert, daher hat METEOR keine Synonyme zugeordnet.</translation>
    </message>
    <message>
        <source>Show, import or export the words of the captions.</source>
        <translation>Den Wortlaut der Beschreibungen zeigen, importieren oder exportieren.</translation>
    </message>
    <message>
        <source>adopt the ready template of a language</source>
        <translation>die fertige Vorlage einer Sprache übernehmen</translation>
    </message>
    <message>
        <source>adopt the template in a JSON file</source>
        <translation>die Vorlage aus einer JSON-Datei übernehmen</translation>
    </message>
    <message>
        <source>write the template as JSON</source>
        <translation>die Vorlage als JSON schreiben</translation>
    </message>
    <message>
        <source>Evaluate captioners without each part, on each set of devices, or at each length of clip.</source>
        <translation>Beschreiber ohne einzelne Teile, mit jeder Geräteauswahl oder mit jeder Cliplänge auswerten.</translation>
    </message>
    <message>
        <source>Score any captions, from a table with the columns truth and prediction.</source>
        <translation>Beliebige Beschreibungen aus einer Tabelle mit den Spalten truth und prediction bewerten.</translation>
    </message>
    <message>
        <source>Cannot write the result.</source>
        <translation>Das Ergebnis lässt sich nicht schreiben.</translation>
    </message>
    <message>
        <source>Measuring wear and intensity</source>
        <translation>Tragezeit und Intensität werden gemessen</translation>
    </message>
    <message>
        <source>%1 (simulated): %2, %3</source>
        <translation>%1 (simuliert): %2, %3</translation>
    </message>
    <message>
        <source>Flag, %1: %2
</source>
        <translation>Hinweis, %1: %2
</translation>
    </message>
    <message>
        <source>Name a .pdf, .csv or .json file, or give --format pdf, days-csv, bouts-csv or fhir.</source>
        <translation>Nennen Sie eine .pdf-, .csv- oder .json-Datei, oder geben Sie --format pdf, days-csv, bouts-csv oder fhir an.</translation>
    </message>
    <message>
        <source>--reason goes with --status.</source>
        <translation>--reason gehört zu --status.</translation>
    </message>
    <message>
        <source>Review a visit</source>
        <translation>Messperiode prüfen</translation>
    </message>
    <message>
        <source>  and %1 more, which --json lists
</source>
        <translation>  und %1 weitere, die --json auflistet
</translation>
    </message>
    <message>
        <source>Change the diary&apos;s rules</source>
        <translation>Regeln des Tagebuchs ändern</translation>
    </message>
    <message>
        <source>The study has no activity named &quot;%1&quot;.</source>
        <translation>Die Studie hat keine Aktivität namens „%1“.</translation>
    </message>
    <message>
        <source>Erasing cannot be undone, and reaches the backups too. Add --for-good.</source>
        <translation>Das Löschen ist endgültig und erfasst auch die Sicherungen. Fügen Sie --for-good hinzu.</translation>
    </message>
    <message>
        <source>whose recordings</source>
        <translation>wessen Aufnahmen</translation>
    </message>
    <message>
        <source>one of their visits, counted from the oldest</source>
        <translation>eine ihrer Messperioden, von der ältesten an gezählt</translation>
    </message>
    <message>
        <source>Show a person&apos;s coverage and measures, day by day.</source>
        <translation>Abdeckung und Messgrößen einer Person Tag für Tag zeigen.</translation>
    </message>
    <message>
        <source>Write a visit&apos;s report as PDF, its days or bouts as CSV, or a FHIR bundle.</source>
        <translation>Den Bericht einer Messperiode als PDF, ihre Tage oder Phasen als CSV oder ein FHIR-Bundle schreiben.</translation>
    </message>
    <message>
        <source>the file to write</source>
        <translation>die zu schreibende Datei</translation>
    </message>
    <message>
        <source>pdf, days-csv, bouts-csv or fhir (default: by the file&apos;s suffix)</source>
        <translation>pdf, days-csv, bouts-csv oder fhir (Standard: nach der Dateiendung)</translation>
    </message>
    <message>
        <source>replace the code, shift the dates, and leave out free text</source>
        <translation>den Code ersetzen, die Daten verschieben und Freitext weglassen</translation>
    </message>
    <message>
        <source>set the review status</source>
        <translation>den Prüfstatus setzen</translation>
    </message>
    <message>
        <source>for that status</source>
        <translation>für diesen Status</translation>
    </message>
    <message>
        <source>the reviewer&apos;s notes</source>
        <translation>die Notizen der prüfenden Person</translation>
    </message>
    <message>
        <source>sign the present figures off</source>
        <translation>die jetzigen Zahlen freigeben</translation>
    </message>
    <message>
        <source>Search a person&apos;s diary, or ask when, how long, how often, or what came before.</source>
        <translation>Das Tagebuch einer Person durchsuchen oder fragen, wann, wie lange, wie oft oder was vorher geschah.</translation>
    </message>
    <message>
        <source>Show or change the thresholds and flags of the diary&apos;s measures.</source>
        <translation>Schwellen und Hinweise der Tagebuch-Messgrößen zeigen oder ändern.</translation>
    </message>
    <message>
        <source>Remove a person from the study, its models&apos; examples and its backups.</source>
        <translation>Eine Person aus der Studie, den Beispielen ihrer Modelle und ihren Sicherungen entfernen.</translation>
    </message>
    <message>
        <source>confirm that it cannot be undone</source>
        <translation>bestätigen, dass es endgültig ist</translation>
    </message>
    <message>
        <source>--columns takes pairs such as 1=time,2=acc_x or *=csi.</source>
        <translation>--columns erwartet Paare wie 1=time,2=acc_x oder *=csi.</translation>
    </message>
    <message>
        <source>who was recorded (default: the recording&apos;s name)</source>
        <translation>wer aufgenommen wurde (Standard: der Name der Aufnahme)</translation>
    </message>
    <message>
        <source>the wearer&apos;s time zone, and that of timestamps without one</source>
        <translation>die Zeitzone der tragenden Person und von Zeitstempeln ohne Zone</translation>
    </message>
    <message>
        <source>the sampling rate of a file without times</source>
        <translation>die Abtastrate einer Datei ohne Zeiten</translation>
    </message>
    <message>
        <source>where the sensor was worn, or the name of the Wi-Fi link</source>
        <translation>wo der Sensor getragen wurde, oder der Name der WLAN-Strecke</translation>
    </message>
    <message>
        <source>time, label, csi, ignore, or a channel such as acc_x or gyro_z@wrist; * is all others</source>
        <translation>time, label, csi, ignore oder ein Kanal wie acc_x oder gyro_z@wrist; * steht für alle übrigen</translation>
    </message>
    <message>
        <source>of a table&apos;s times</source>
        <translation>der Zeiten einer Tabelle</translation>
    </message>
    <message>
        <source>of its acceleration</source>
        <translation>ihrer Beschleunigung</translation>
    </message>
    <message>
        <source>of its rotation</source>
        <translation>ihrer Drehrate</translation>
    </message>
    <message>
        <source>take those, the zone, the rate and the placement from a saved profile</source>
        <translation>diese, die Zone, die Rate und den Trageort aus einem gespeicherten Profil nehmen</translation>
    </message>
    <message>
        <source>of a Nexmon capture: 4339, 43455c0, 4358 or 4366c0</source>
        <translation>eines Nexmon-Mitschnitts: 4339, 43455c0, 4358 oder 4366c0</translation>
    </message>
    <message>
        <source>There is no data set &quot;%1&quot;. kinescribe-cli data-sets lists them.</source>
        <translation>Es gibt keinen Datensatz „%1“. kinescribe-cli data-sets listet sie auf.</translation>
    </message>
    <message>
        <source>--rate goes with --days.</source>
        <translation>--rate gehört zu --days.</translation>
    </message>
    <message>
        <source>the file holds this recording&apos;s labels: CSV, ELAN, Label Studio, Audacity, BIDS or ActivityNet</source>
        <translation>die Datei enthält die Labels dieser Aufnahme: CSV, ELAN, Label Studio, Audacity, BIDS oder ActivityNet</translation>
    </message>
    <message>
        <source>save the options as a profile</source>
        <translation>die Optionen als Profil speichern</translation>
    </message>
    <message>
        <source>Add files, archives or data set folders to a study, which is created if need be.</source>
        <translation>Dateien, Archive oder Datensatzordner zu einer Studie hinzufügen, die bei Bedarf angelegt wird.</translation>
    </message>
    <message>
        <source>Say what an import would find in files, and store nothing.</source>
        <translation>Sagen, was ein Import in Dateien fände, und nichts speichern.</translation>
    </message>
    <message>
        <source>List the public data sets that can be downloaded, with their credits and licences.</source>
        <translation>Die herunterladbaren öffentlichen Datensätze mit Urhebern und Lizenzen auflisten.</translation>
    </message>
    <message>
        <source>Download a public data set from its publisher, and import it.</source>
        <translation>Einen öffentlichen Datensatz beim Herausgeber herunterladen und importieren.</translation>
    </message>
    <message>
        <source>Add the simulated sample recordings to a study.</source>
        <translation>Die simulierten Beispielaufnahmen zu einer Studie hinzufügen.</translation>
    </message>
    <message>
        <source>instead, one waist recording of this length, for benchmarks</source>
        <translation>stattdessen eine Taillenaufnahme dieser Länge, für Benchmarks</translation>
    </message>
    <message>
        <source>that recording&apos;s sampling rate (default: 100)</source>
        <translation>die Abtastrate dieser Aufnahme (Standard: 100)</translation>
    </message>
    <message>
        <source>an OpenAI-compatible address; its key is read from KINESCRIBE_LLM_KEY</source>
        <translation>eine OpenAI-kompatible Adresse; der Schlüssel kommt aus KINESCRIBE_LLM_KEY</translation>
    </message>
    <message>
        <source>the language model there</source>
        <translation>das Sprachmodell dort</translation>
    </message>
    <message>
        <source>calls at once (default: 4)</source>
        <translation>gleichzeitige Aufrufe (Standard: 4)</translation>
    </message>
    <message>
        <source>seconds for a call (default: 120)</source>
        <translation>Sekunden für einen Aufruf (Standard: 120)</translation>
    </message>
    <message>
        <source>for a million prompt tokens (default: 5)</source>
        <translation>für eine Million Eingabe-Token (Standard: 5)</translation>
    </message>
    <message>
        <source>for a million completion tokens (default: 20)</source>
        <translation>für eine Million Ausgabe-Token (Standard: 20)</translation>
    </message>
    <message>
        <source>the most that the job may spend (default: 1)</source>
        <translation>das Höchste, was der Auftrag kosten darf (Standard: 1)</translation>
    </message>
    <message>
        <source>auto takes a GPU where there is one</source>
        <translation>auto nimmt eine GPU, wo es eine gibt</translation>
    </message>
    <message>
        <source>paper follows the model&apos;s paper</source>
        <translation>paper folgt der Veröffentlichung des Modells</translation>
    </message>
    <message>
        <source>for everything random (default: 0)</source>
        <translation>für alles Zufällige (Standard: 0)</translation>
    </message>
    <message>
        <source>a model can ignore the gyroscopes</source>
        <translation>ein Modell kann die Gyroskope ignorieren</translation>
    </message>
    <message>
        <source>only these placements or links</source>
        <translation>nur diese Trageorte oder Strecken</translation>
    </message>
    <message>
        <source>how a captioner finds its words (default: grounded)</source>
        <translation>wie ein Beschreiber seine Wörter findet (Standard: grounded)</translation>
    </message>
    <message>
        <source>which of a classifier&apos;s decisions go to the language model</source>
        <translation>welche Entscheidungen eines Klassifikators ans Sprachmodell gehen</translation>
    </message>
    <message>
        <source>--encoder and --judge are for classifiers. A captioner takes --llm to evaluate.</source>
        <translation>--encoder und --judge gelten für Klassifikatoren. Ein Beschreiber nimmt --llm zum Auswerten.</translation>
    </message>
    <message>
        <source>--decoding and --without are for captioners.</source>
        <translation>--decoding und --without gelten für Beschreiber.</translation>
    </message>
    <message>
        <source>--without shapes a new model, so it does not go with --model.</source>
        <translation>--without formt ein neues Modell und passt daher nicht zu --model.</translation>
    </message>
    <message>
        <source>seconds of a window (default: 2.56; CSI alone: 5) or clip (30)</source>
        <translation>Sekunden eines Fensters (Standard: 2.56; nur CSI: 5) oder Clips (30)</translation>
    </message>
    <message>
        <source>only these; a group stands for all in it</source>
        <translation>nur diese; eine Gruppe steht für alles in ihr</translation>
    </message>
    <message>
        <source>the classifier&apos;s: network (default), features, mantis-8m or mantis-v2</source>
        <translation>des Klassifikators: network (Standard), features, mantis-8m oder mantis-v2</translation>
    </message>
    <message>
        <source>holds Mantis&apos;s model.safetensors (default: the downloaded one)</source>
        <translation>enthält model.safetensors von Mantis (Standard: die heruntergeladene)</translation>
    </message>
    <message>
        <source>parts of the captioner to leave out: patches, placements, conv-ffn</source>
        <translation>wegzulassende Teile des Beschreibers: patches, placements, conv-ffn</translation>
    </message>
    <message>
        <source>training steps (default: by the amount of data)</source>
        <translation>Trainingsschritte (Standard: nach der Datenmenge)</translation>
    </message>
    <message>
        <source>mixed trains in bfloat16 if the hardware can (default: on a GPU)</source>
        <translation>mixed trainiert in bfloat16, wenn die Hardware es kann (Standard: auf einer GPU)</translation>
    </message>
    <message>
        <source>the people to score on</source>
        <translation>die Personen, an denen bewertet wird</translation>
    </message>
    <message>
        <source>the data set&apos;s own test people, or each person in turn</source>
        <translation>die Testpersonen des Datensatzes oder jede Person der Reihe nach</translation>
    </message>
    <message>
        <source>a stored model (default: train one on everyone else)</source>
        <translation>ein gespeichertes Modell (Standard: eines mit allen anderen trainieren)</translation>
    </message>
    <message>
        <source>seconds between windows or clips (default: no overlap)</source>
        <translation>Sekunden zwischen Fenstern oder Clips (Standard: ohne Überlappung)</translation>
    </message>
    <message>
        <source>Give either --test-people, --split published or --split each.</source>
        <translation>Geben Sie entweder --test-people, --split published oder --split each an.</translation>
    </message>
    <message>
        <source>%1 (%2, %3 s, simulated data)
</source>
        <translation>%1 (%2, %3 s, simulierte Daten)
</translation>
    </message>
    <message>
        <source>%1 (%2, %3 s)
</source>
        <translation>%1 (%2, %3 s)
</translation>
    </message>
    <message>
        <source>Expected %1, not &quot;%2&quot;.</source>
        <translation>Erwartet wurde %1, nicht „%2“.</translation>
    </message>
    <message>
        <source> or </source>
        <translation> oder </translation>
    </message>
    <message>
        <source>Usage: kinescribe-cli VERB ... [--json]

%1
Each verb has --help.
</source>
        <translation>Aufruf: kinescribe-cli VERB ... [--json]

%1
Jedes Verb hat --help.
</translation>
    </message>
    <message>
        <source>There is no verb &quot;%1&quot;.
</source>
        <translation>Es gibt kein Verb „%1“.
</translation>
    </message>
    <message>
        <source>kinescribe-cli: %1
See kinescribe-cli %2 --help.
</source>
        <translation>kinescribe-cli: %1
Siehe kinescribe-cli %2 --help.
</translation>
    </message>
    <message>
        <source>--sample, --mixed and --variant are for classifiers.</source>
        <translation>--sample, --mixed und --variant gelten für Klassifikatoren.</translation>
    </message>
    <message>
        <source>balanced_accuracy: %1</source>
        <translation>balanced_accuracy: %1</translation>
    </message>
    <message>
        <source>recall of %1</source>
        <translation>Trefferquote von %1</translation>
    </message>
    <message>
        <source>%1 [the classifier disagrees]</source>
        <translation>%1 [der Klassifikator widerspricht]</translation>
    </message>
    <message>
        <source>--write, --from and --to go together.</source>
        <translation>--write, --from und --to gehören zusammen.</translation>
    </message>
    <message>
        <source>Write a caption</source>
        <translation>Beschreibung schreiben</translation>
    </message>
    <message>
        <source>only these people&apos;s recordings</source>
        <translation>nur die Aufnahmen dieser Personen</translation>
    </message>
    <message>
        <source>Train a model on the study&apos;s labels, and store it there. A stopped training resumes.</source>
        <translation>Ein Modell mit den Labels der Studie trainieren und dort speichern. Ein gestopptes Training wird fortgesetzt.</translation>
    </message>
    <message>
        <source>its name; a model of that name is replaced</source>
        <translation>sein Name; ein Modell dieses Namens wird ersetzt</translation>
    </message>
    <message>
        <source>people to leave out</source>
        <translation>auszulassende Personen</translation>
    </message>
    <message>
        <source>Find activities with a classifier, and store them.</source>
        <translation>Aktivitäten mit einem Klassifikator finden und speichern.</translation>
    </message>
    <message>
        <source>seconds between windows, at most one window</source>
        <translation>Sekunden zwischen Fenstern, höchstens ein Fenster</translation>
    </message>
    <message>
        <source>Write a diary with a captioner, and store it.</source>
        <translation>Ein Tagebuch mit einem Beschreiber schreiben und speichern.</translation>
    </message>
    <message>
        <source>Score a model on people whom it has not seen.</source>
        <translation>Ein Modell an Personen bewerten, die es nicht gesehen hat.</translation>
    </message>
    <message>
        <source>score ten samples of N windows, balanced by activity and person</source>
        <translation>zehn Stichproben von N Fenstern bewerten, ausgewogen nach Aktivität und Person</translation>
    </message>
    <message>
        <source>six harmonised activities, from any data set and placement</source>
        <translation>sechs vereinheitlichte Aktivitäten aus beliebigen Datensätzen und Trageorten</translation>
    </message>
    <message>
        <source>report this instead of memory: retrieval, flat, tree_retrieval, tree or accelerometer</source>
        <translation>dies statt memory berichten: retrieval, flat, tree_retrieval, tree oder accelerometer</translation>
    </message>
    <message>
        <source>write the truth and the prediction of each item</source>
        <translation>Wahrheit und Vorhersage jedes Eintrags schreiben</translation>
    </message>
    <message>
        <source>Pass a model from one study to another as one file.</source>
        <translation>Ein Modell als eine Datei von einer Studie an eine andere weitergeben.</translation>
    </message>
    <message>
        <source>the model to export, or the name to import it under</source>
        <translation>das zu exportierende Modell oder der Name für den Import</translation>
    </message>
    <message>
        <source>Show a recording&apos;s sentences, or write one.</source>
        <translation>Die Sätze einer Aufnahme zeigen oder einen schreiben.</translation>
    </message>
    <message>
        <source>your caption for a stretch; an empty one removes it</source>
        <translation>Ihre Beschreibung eines Abschnitts; eine leere entfernt sie</translation>
    </message>
    <message>
        <source>--adopt goes with --propose.</source>
        <translation>--adopt gehört zu --propose.</translation>
    </message>
    <message>
        <source>--merge takes two activities.</source>
        <translation>--merge erwartet zwei Aktivitäten.</translation>
    </message>
    <message>
        <source>Revise the ontology</source>
        <translation>Ontologie überarbeiten</translation>
    </message>
    <message>
        <source>Give either --run or --model.</source>
        <translation>Geben Sie entweder --run oder --model an.</translation>
    </message>
    <message>
        <source>Run %1 is not a finished evaluation of a classifier.</source>
        <translation>Lauf %1 ist keine abgeschlossene Auswertung eines Klassifikators.</translation>
    </message>
    <message>
        <source>There is no feature &quot;%1&quot;. --json lists them under &quot;libraries&quot;.</source>
        <translation>Es gibt kein Merkmal „%1“. --json listet sie unter „libraries“ auf.</translation>
    </message>
    <message>
        <source>The model has no choice to make there.</source>
        <translation>Das Modell hat dort nichts zu entscheiden.</translation>
    </message>
    <message>
        <source>Change a decision</source>
        <translation>Entscheidung ändern</translation>
    </message>
    <message>
        <source>Between: %1
Instruction: %2
</source>
        <translation>Zwischen: %1
Anweisung: %2
</translation>
    </message>
    <message>
        <source>That person&apos;s memory has no episode %1.</source>
        <translation>Das Gedächtnis dieser Person hat keine Episode %1.</translation>
    </message>
    <message>
        <source>Forget an episode</source>
        <translation>Episode vergessen</translation>
    </message>
    <message>
        <source>confirmed</source>
        <translation>bestätigt</translation>
    </message>
    <message>
        <source>gated</source>
        <translation>zugelassen</translation>
    </message>
    <message>
        <source>The window needs at least 16 samples, and no gap.</source>
        <translation>Das Fenster braucht mindestens 16 Messwerte und keine Lücke.</translation>
    </message>
    <message>
        <source>Show, import, export or propose the tree of activities.</source>
        <translation>Den Baum der Aktivitäten zeigen, importieren, exportieren oder vorschlagen.</translation>
    </message>
    <message>
        <source>adopt the tree in a .ttl, .json or .txt file</source>
        <translation>den Baum aus einer .ttl-, .json- oder .txt-Datei übernehmen</translation>
    </message>
    <message>
        <source>merge the activity A into B</source>
        <translation>die Aktivität A mit B zusammenführen</translation>
    </message>
    <message>
        <source>show a tree made from the model&apos;s confusions on its source people</source>
        <translation>einen Baum aus den Verwechslungen des Modells bei seinen Quellpersonen zeigen</translation>
    </message>
    <message>
        <source>adopt the proposed tree</source>
        <translation>den vorgeschlagenen Baum übernehmen</translation>
    </message>
    <message>
        <source>write the tree shown as .ttl, .json or .txt</source>
        <translation>den gezeigten Baum als .ttl, .json oder .txt schreiben</translation>
    </message>
    <message>
        <source>Show the confusions of an evaluation, or of a model on its source people.</source>
        <translation>Die Verwechslungen einer Auswertung oder eines Modells bei seinen Quellpersonen zeigen.</translation>
    </message>
    <message>
        <source>an evaluation&apos;s run</source>
        <translation>der Lauf einer Auswertung</translation>
    </message>
    <message>
        <source>the normalisation</source>
        <translation>die Normierung</translation>
    </message>
    <message>
        <source>groups to show as one</source>
        <translation>Gruppen, die als eine gezeigt werden</translation>
    </message>
    <message>
        <source>Compare the stored evaluations of classifiers.</source>
        <translation>Die gespeicherten Auswertungen von Klassifikatoren vergleichen.</translation>
    </message>
    <message>
        <source>those of captioners instead</source>
        <translation>stattdessen die von Beschreibern</translation>
    </message>
    <message>
        <source>only these</source>
        <translation>nur diese</translation>
    </message>
    <message>
        <source>Explain what a classifier says of one window.</source>
        <translation>Erklären, was ein Klassifikator über ein Fenster sagt.</translation>
    </message>
    <message>
        <source>the recording</source>
        <translation>die Aufnahme</translation>
    </message>
    <message>
        <source>seconds from its start</source>
        <translation>Sekunden ab ihrem Anfang</translation>
    </message>
    <message>
        <source>Show or set the features and the instruction of one node of the tree.</source>
        <translation>Merkmale und Anweisung eines Baumknotens zeigen oder setzen.</translation>
    </message>
    <message>
        <source>the group (default: the top)</source>
        <translation>die Gruppe (Standard: die oberste)</translation>
    </message>
    <message>
        <source>use these</source>
        <translation>diese verwenden</translation>
    </message>
    <message>
        <source>advice to a language model that judges</source>
        <translation>Rat an ein entscheidendes Sprachmodell</translation>
    </message>
    <message>
        <source>let the language model choose</source>
        <translation>das Sprachmodell wählen lassen</translation>
    </message>
    <message>
        <source>let the library search choose again</source>
        <translation>die Bibliothekssuche neu wählen lassen</translation>
    </message>
    <message>
        <source>List what a classifier remembers of a person.</source>
        <translation>Auflisten, was ein Klassifikator von einer Person behält.</translation>
    </message>
    <message>
        <source>whose memory</source>
        <translation>wessen Gedächtnis</translation>
    </message>
    <message>
        <source>remove this episode</source>
        <translation>diese Episode entfernen</translation>
    </message>
    <message>
        <source>Measure every feature of the library in one window.</source>
        <translation>Jedes Merkmal der Bibliothek in einem Fenster messen.</translation>
    </message>
    <message>
        <source>seconds from its start (default: 0)</source>
        <translation>Sekunden ab ihrem Anfang (Standard: 0)</translation>
    </message>
    <message>
        <source>the length (default: 2.56)</source>
        <translation>die Länge (Standard: 2.56)</translation>
    </message>
    <message>
        <source>Fetch a pretrained encoder from Hugging Face.</source>
        <translation>Einen vortrainierten Encoder von Hugging Face holen.</translation>
    </message>
    <message>
        <source>take all rules from a file, as the verb rules prints them</source>
        <translation>alle Regeln aus einer Datei nehmen, wie das Verb rules sie ausgibt</translation>
    </message>
    <message>
        <source>the day&apos;s window (default: 00:00-24:00)</source>
        <translation>das Tagesfenster (Standard: 00:00-24:00)</translation>
    </message>
    <message>
        <source>of wear in a valid day (default: 16)</source>
        <translation>Tragezeit eines gültigen Tages (Standard: 16)</translation>
    </message>
    <message>
        <source>in a visit that is OK (default: 3)</source>
        <translation>in einer Messperiode, die in Ordnung ist (Standard: 3)</translation>
    </message>
    <message>
        <source>--day takes two times, such as 05:00-23:00.</source>
        <translation>--day erwartet zwei Uhrzeiten, etwa 05:00-23:00.</translation>
    </message>
    <message>
        <source>of the report; German and Chinese are machine-translated</source>
        <translation>des Berichts; Deutsch und Chinesisch sind maschinell übersetzt</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Aufnahme</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Länge</translation>
    </message>
    <message>
        <source>Labels</source>
        <translation>Labels</translation>
    </message>
    <message>
        <source>Signals</source>
        <translation>Signale</translation>
    </message>
    <message>
        <source>Model: %1, a %2
</source>
        <translation>Modell: %1, ein %2
</translation>
    </message>
    <message>
        <source>Remove &quot;%1&quot;</source>
        <translation>„%1“ entfernen</translation>
    </message>
    <message>
        <source>Removed %1.
</source>
        <translation>%1 wurde entfernt.
</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has several streams. Change their placements in the window.</source>
        <translation>„%1“ hat mehrere Datenströme. Ändern Sie deren Trageorte im Fenster.</translation>
    </message>
    <message>
        <source>Change &quot;%1&quot;</source>
        <translation>„%1“ ändern</translation>
    </message>
    <message>
        <source>%1, person %2: %3
%4</source>
        <translation>%1, Person %2: %3
%4</translation>
    </message>
    <message>
        <source>That stream has no phase.</source>
        <translation>Dieser Datenstrom hat keine Phase.</translation>
    </message>
    <message>
        <source>It has no sound backup.</source>
        <translation>Es gibt keine intakte Sicherung.</translation>
    </message>
    <message>
        <source>The study&apos;s database is sound, so it was left as it is.</source>
        <translation>Die Datenbank der Studie ist intakt und blieb daher unverändert.</translation>
    </message>
    <message>
        <source>The study is whole.</source>
        <translation>Die Studie ist vollständig.</translation>
    </message>
    <message>
        <source>List a study&apos;s recordings and models.</source>
        <translation>Aufnahmen und Modelle einer Studie auflisten.</translation>
    </message>
    <message>
        <source>Show a recording with its labels, change its description, or remove it.</source>
        <translation>Eine Aufnahme mit ihren Labels zeigen, ihre Angaben ändern oder sie entfernen.</translation>
    </message>
    <message>
        <source>its new name</source>
        <translation>ihr neuer Name</translation>
    </message>
    <message>
        <source>who was recorded</source>
        <translation>wer aufgenommen wurde</translation>
    </message>
    <message>
        <source>the wearer&apos;s time zone</source>
        <translation>die Zeitzone der tragenden Person</translation>
    </message>
    <message>
        <source>where the sensor was worn</source>
        <translation>wo der Sensor getragen wurde</translation>
    </message>
    <message>
        <source>delete it with its labels and results, for good</source>
        <translation>sie mit Labels und Ergebnissen endgültig löschen</translation>
    </message>
    <message>
        <source>Print one stream&apos;s samples as a table.</source>
        <translation>Die Messwerte eines Datenstroms als Tabelle ausgeben.</translation>
    </message>
    <message>
        <source>its position in the recording (default: 1)</source>
        <translation>seine Position in der Aufnahme (Standard: 1)</translation>
    </message>
    <message>
        <source>seconds from the start</source>
        <translation>Sekunden ab dem Anfang</translation>
    </message>
    <message>
        <source>up to here</source>
        <translation>bis hierher</translation>
    </message>
    <message>
        <source>CSI as the capture&apos;s real and imaginary parts, not as amplitudes</source>
        <translation>CSI als Real- und Imaginärteil des Mitschnitts statt als Amplituden</translation>
    </message>
    <message>
        <source>Verify a study&apos;s database and every block of its signals.</source>
        <translation>Die Datenbank einer Studie und jeden Block ihrer Signale prüfen.</translation>
    </message>
    <message>
        <source>Replace a damaged study.db with its last sound backup.</source>
        <translation>Eine beschädigte study.db durch die letzte intakte Sicherung ersetzen.</translation>
    </message>
    <message>
        <source>--%1 is required.</source>
        <translation>--%1 ist erforderlich.</translation>
    </message>
    <message>
        <source>--%1 names nothing.</source>
        <translation>--%1 nennt nichts.</translation>
    </message>
    <message>
        <source>--%1 takes a number from %2 to %3, not &quot;%4&quot;.</source>
        <translation>--%1 erwartet eine Zahl von %2 bis %3, nicht „%4“.</translation>
    </message>
    <message>
        <source>--%1 takes a whole number.</source>
        <translation>--%1 erwartet eine ganze Zahl.</translation>
    </message>
    <message>
        <source>--%1 is given twice.</source>
        <translation>--%1 ist doppelt angegeben.</translation>
    </message>
    <message>
        <source>%1 is missing.</source>
        <translation>%1 fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is one argument too many.</source>
        <translation>„%1“ ist ein Argument zu viel.</translation>
    </message>
    <message>
        <source>An argument is empty.</source>
        <translation>Ein Argument ist leer.</translation>
    </message>
    <message>
        <source>Usage: kinescribe-cli %1 %2 [options]

%3

%4</source>
        <translation>Aufruf: kinescribe-cli %1 %2 [Optionen]

%3

%4</translation>
    </message>
    <message>
        <source>From motion and Wi-Fi signals to a diary in plain words.</source>
        <translation>Von Bewegungs- und WLAN-Signalen zu einem Tagebuch in einfachen Worten.</translation>
    </message>
    <message>
        <source>Open the simulated sample study.</source>
        <translation>Die simulierte Beispielstudie öffnen.</translation>
    </message>
    <message>
        <source>A study to open, or files to import into a new one.</source>
        <translation>Eine zu öffnende Studie oder Dateien für eine neue.</translation>
    </message>
    <message>
        <source>Agreement over the time that either tier labels</source>
        <translation>Übereinstimmung über die Zeit, die eine der Spuren labelt</translation>
    </message>
    <message>
        <source>Activity</source>
        <translation>Aktivität</translation>
    </message>
    <message>
        <source>Same time, %</source>
        <translation>Gleiche Zeit, %</translation>
    </message>
    <message>
        <source>Kappa by time</source>
        <translation>Kappa nach Zeit</translation>
    </message>
    <message>
        <source>Kappa by segment</source>
        <translation>Kappa nach Segment</translation>
    </message>
    <message>
        <source>Edge error, s</source>
        <translation>Randfehler, s</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>Bemerkung</translation>
    </message>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>nicht definiert</translation>
    </message>
    <message>
        <source>Both use only this one label, so chance explains all their agreement.</source>
        <translation>Beide verwenden nur dieses eine Label; der Zufall erklärt also die ganze Übereinstimmung.</translation>
    </message>
    <message>
        <source>No two segments pair up, so there are no edges to compare.</source>
        <translation>Keine zwei Segmente bilden ein Paar, daher gibt es keine Ränder zu vergleichen.</translation>
    </message>
    <message>
        <source>The study has more than 69 days of unlabelled signal, which is too much to search.</source>
        <translation>Die Studie hat mehr als 69 Tage ungelabeltes Signal; das ist zu viel zum Durchsuchen.</translation>
    </message>
    <message>
        <source>The recording is no longer in the study.</source>
        <translation>Die Aufnahme ist nicht mehr in der Studie.</translation>
    </message>
    <message>
        <source>The selection has too few samples to search by.</source>
        <translation>Die Auswahl hat zu wenige Messwerte für eine Suche.</translation>
    </message>
    <message>
        <source>No movement here is clear in both. Select a stretch with a shake or a jump, and some rest around it.</source>
        <translation>Keine Bewegung ist hier in beiden deutlich. Wählen Sie einen Abschnitt mit einem Schütteln oder Sprung und etwas Ruhe darum.</translation>
    </message>
    <message>
        <source>Each activity&apos;s column is its percentage of the labelled time</source>
        <translation>Die Spalte jeder Aktivität ist ihr Prozentanteil an der gelabelten Zeit</translation>
    </message>
    <message>
        <source>Covered, %</source>
        <translation>Abgedeckt, %</translation>
    </message>
    <message>
        <source>To review</source>
        <translation>Zu prüfen</translation>
    </message>
    <message>
        <source>Every change, the newest first</source>
        <translation>Alle Änderungen, die neueste zuerst</translation>
    </message>
    <message>
        <source>When</source>
        <translation>Wann</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>Wer</translation>
    </message>
    <message>
        <source>What</source>
        <translation>Was</translation>
    </message>
    <message>
        <source>Choose the recordings to hand out.</source>
        <translation>Wählen Sie die zu verteilenden Aufnahmen.</translation>
    </message>
    <message>
        <source>%1 already holds other files. A new study needs a new or empty folder.</source>
        <translation>%1 enthält schon andere Dateien. Eine neue Studie braucht einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>Name the annotator.</source>
        <translation>Nennen Sie die annotierende Person.</translation>
    </message>
    <message>
        <source>%1 has none of this study&apos;s recordings.</source>
        <translation>%1 hat keine der Aufnahmen dieser Studie.</translation>
    </message>
    <message>
        <source>Marks of %1 merged: %2, from %3 of the %4 recordings there.</source>
        <translation>Markierungen von %1 zusammengeführt: %2, aus %3 der %4 dortigen Aufnahmen.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2</source>
        <translation>%1 lässt sich nicht lesen: %2</translation>
    </message>
    <message>
        <source>Cannot write %1: %2</source>
        <translation>%1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>all recordings</source>
        <translation>alle Aufnahmen</translation>
    </message>
    <message>
        <source>Sentences with &quot;%1&quot;: %2.</source>
        <translation>Sätze mit „%1“: %2.</translation>
    </message>
    <message>
        <source>%1: %2 (%3 not measured)</source>
        <translation>%1: %2 (%3 nicht gemessen)</translation>
    </message>
    <message>
        <source>%1: %2%3</source>
        <translation>%1: %2%3</translation>
    </message>
    <message>
        <source>%1: not known. No model or label tells of it in that time.</source>
        <translation>%1: unbekannt. Kein Modell und kein Label sagt in dieser Zeit etwas darüber.</translation>
    </message>
    <message>
        <source>%1 in all</source>
        <translation>insgesamt %1</translation>
    </message>
    <message>
        <source>not known</source>
        <translation>unbekannt</translation>
    </message>
    <message numerus="yes">
        <source>%Ln time(s)</source>
        <translation>
            <numerusform>%Ln-mal</numerusform>
            <numerusform>%Ln-mal</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: not found in the time that was measured.</source>
        <translation>%1: in der gemessenen Zeit nicht gefunden.</translation>
    </message>
    <message>
        <source>%1: %2 times. First on %3; last on %4.</source>
        <translation>%1: %2-mal. Zuerst am %3; zuletzt am %4.</translation>
    </message>
    <message>
        <source>Before %1: %2.</source>
        <translation>Vor %1: %2.</translation>
    </message>
    <message>
        <source>After %1: %2.</source>
        <translation>Nach %1: %2.</translation>
    </message>
    <message>
        <source>Not taken into account: &quot;%1&quot;.</source>
        <translation>Nicht berücksichtigt: „%1“.</translation>
    </message>
    <message>
        <source>This rests on a model&apos;s findings that nobody has reviewed.</source>
        <translation>Dies beruht auf Befunden eines Modells, die niemand geprüft hat.</translation>
    </message>
    <message>
        <source>calibrated to gravity, from an error of %1 mg to %2 mg</source>
        <translation>an der Schwerkraft kalibriert, von %1 mg auf %2 mg Fehler</translation>
    </message>
    <message>
        <source>not calibrated, with an error of %1 mg at rest</source>
        <translation>nicht kalibriert, mit einem Fehler von %1 mg in Ruhe</translation>
    </message>
    <message>
        <source>not calibrated, since it was never at rest</source>
        <translation>nicht kalibriert, da er nie in Ruhe war</translation>
    </message>
    <message>
        <source>Still for %1, %2</source>
        <translation>%1 ohne Bewegung, %2</translation>
    </message>
    <message>
        <source>Walking for %1, %2</source>
        <translation>%1 gegangen, %2</translation>
    </message>
    <message>
        <source>Not checked: the study has no activity named &quot;%1&quot;.</source>
        <translation>Nicht geprüft: Die Studie hat keine Aktivität namens „%1“.</translation>
    </message>
    <message>
        <source>Only %1 of %2</source>
        <translation>Nur %1 %2</translation>
    </message>
    <message>
        <source>%1: %2, against a baseline of %3</source>
        <translation>%1: %2, bei einem Ausgangswert von %3</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 h %2 min</source>
        <translation>%1 h %2 min</translation>
    </message>
    <message>
        <source>%1/min</source>
        <translation>%1/min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>%1 mg</source>
        <translation>%1 mg</translation>
    </message>
    <message>
        <source>Worn</source>
        <translation>Getragen</translation>
    </message>
    <message>
        <source>Not worn</source>
        <translation>Nicht getragen</translation>
    </message>
    <message>
        <source>No data</source>
        <translation>Keine Daten</translation>
    </message>
    <message>
        <source>Clipped</source>
        <translation>Übersteuert</translation>
    </message>
    <message>
        <source>Model unsure</source>
        <translation>Modell unsicher</translation>
    </message>
    <message>
        <source>Not classified</source>
        <translation>Nicht klassifiziert</translation>
    </message>
    <message>
        <source>Reviewed by a person</source>
        <translation>Von einer Person geprüft</translation>
    </message>
    <message>
        <source>Mean acceleration (ENMO)</source>
        <translation>Mittl. Beschleunigung (ENMO)</translation>
    </message>
    <message>
        <source>Inactive</source>
        <translation>Inaktiv</translation>
    </message>
    <message>
        <source>Light intensity</source>
        <translation>Leichte Intensität</translation>
    </message>
    <message>
        <source>Moderate intensity</source>
        <translation>Mittlere Intensität</translation>
    </message>
    <message>
        <source>Vigorous intensity</source>
        <translation>Hohe Intensität</translation>
    </message>
    <message>
        <source>Time in bed</source>
        <translation>Zeit im Bett</translation>
    </message>
    <message>
        <source>Sedentary time</source>
        <translation>Sedentäre Zeit</translation>
    </message>
    <message>
        <source>Sedentary bouts of 30 min or more</source>
        <translation>Sedentäre Phasen ab 30 min</translation>
    </message>
    <message>
        <source>Sedentary breaks</source>
        <translation>Sitzunterbrechungen</translation>
    </message>
    <message>
        <source>Sit-to-stands</source>
        <translation>Aufstehvorgänge</translation>
    </message>
    <message>
        <source>Time to stand up</source>
        <translation>Dauer des Aufstehens</translation>
    </message>
    <message>
        <source>Walking time</source>
        <translation>Gehzeit</translation>
    </message>
    <message>
        <source>Walking bouts</source>
        <translation>Gehphasen</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>Schritte</translation>
    </message>
    <message>
        <source>Cadence</source>
        <translation>Kadenz</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%2 %1</translation>
    </message>
    <message>
        <source>%1.</source>
        <translation>%1.</translation>
    </message>
    <message>
        <source>A question can have at most %1 characters.</source>
        <translation>Eine Frage darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can be read in two ways. Write a date as 3 March or 2026-03-03.</source>
        <translation>„%1“ lässt sich auf zwei Arten lesen. Schreiben Sie ein Datum als 3 March oder 2026-03-03.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no time of day.</source>
        <translation>„%1“ ist keine Uhrzeit.</translation>
    </message>
    <message>
        <source>These recordings have no wall-clock time, so a question cannot name a day or an hour.</source>
        <translation>Diese Aufnahmen haben keine Uhrzeit; eine Frage kann daher weder Tag noch Stunde nennen.</translation>
    </message>
    <message>
        <source>The visit has no such time. It runs from %1 to %2.</source>
        <translation>Die Messperiode hat diese Zeit nicht. Sie reicht von %1 bis %2.</translation>
    </message>
    <message>
        <source>A time of day lies between 0 and 1439 minutes.</source>
        <translation>Eine Uhrzeit liegt zwischen 0 und 1439 Minuten.</translation>
    </message>
    <message>
        <source>%1: light from %2 mg, moderate or more from %3 mg</source>
        <translation>%1: leicht ab %2 mg, mittel oder mehr ab %3 mg</translation>
    </message>
    <message>
        <source>%1: light from %2 mg, moderate from %3 mg, vigorous from %4 mg</source>
        <translation>%1: leicht ab %2 mg, mittel ab %3 mg, hoch ab %4 mg</translation>
    </message>
    <message>
        <source>General (GGIR)</source>
        <translation>Allgemein (GGIR)</translation>
    </message>
    <message>
        <source>Adults, wrist</source>
        <translation>Erwachsene, Handgelenk</translation>
    </message>
    <message>
        <source>Adults, hip</source>
        <translation>Erwachsene, Hüfte</translation>
    </message>
    <message>
        <source>Over 70, wrist</source>
        <translation>Über 70, Handgelenk</translation>
    </message>
    <message>
        <source>Over 70, hip</source>
        <translation>Über 70, Hüfte</translation>
    </message>
    <message>
        <source>Still for %1 min or more at a stretch, %2</source>
        <translation>Mindestens %1 min am Stück ohne Bewegung, %2</translation>
    </message>
    <message>
        <source>Walking for %1 min or more, %2</source>
        <translation>Mindestens %1 min Gehen, %2</translation>
    </message>
    <message>
        <source>Less than %1 min of %2 in a valid day</source>
        <translation>Weniger als %1 min %2 an einem gültigen Tag</translation>
    </message>
    <message>
        <source>%1: %2% or more from the person&apos;s baseline</source>
        <translation>%1: %2% oder mehr vom Ausgangswert der Person entfernt</translation>
    </message>
    <message>
        <source>%1 holds a name or a value that rules do not have.</source>
        <translation>%1 enthält einen Namen oder Wert, den es in Regeln nicht gibt.</translation>
    </message>
    <message>
        <source>There is no intensity preset &quot;%1&quot;.</source>
        <translation>Es gibt keine Intensitätsvorgabe „%1“.</translation>
    </message>
    <message>
        <source>A valid day needs more than no wear, and no more than the day&apos;s %1 hours.</source>
        <translation>Ein gültiger Tag braucht mehr als null und höchstens die %1 Stunden des Tages an Tragezeit.</translation>
    </message>
    <message>
        <source>The rules need at least one valid day, a posture of 1 to 120 s, and at most %1 flags.</source>
        <translation>Die Regeln brauchen mindestens einen gültigen Tag, eine Haltung von 1 bis 120 s und höchstens %1 Hinweise.</translation>
    </message>
    <message>
        <source>A flag&apos;s amount lies above 0, and is at most 10,000.</source>
        <translation>Der Betrag eines Hinweises liegt über 0 und bei höchstens 10.000.</translation>
    </message>
    <message>
        <source>There is no measure &quot;%1&quot;.</source>
        <translation>Es gibt keine Messgröße „%1“.</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>Prüfen</translation>
    </message>
    <message>
        <source>Not OK</source>
        <translation>Nicht OK</translation>
    </message>
    <message>
        <source>Give the reason for the status.</source>
        <translation>Nennen Sie den Grund für den Status.</translation>
    </message>
    <message>
        <source>Notes can have at most 10,000 characters, a reason 500, and a name 200.</source>
        <translation>Notizen dürfen höchstens 10.000 Zeichen haben, ein Grund 500 und ein Name 200.</translation>
    </message>
    <message>
        <source>too short for daily figures</source>
        <translation>zu kurz für Tageswerte</translation>
    </message>
    <message>
        <source>no wall-clock time, so no daily figures</source>
        <translation>keine Uhrzeit, daher keine Tageswerte</translation>
    </message>
    <message>
        <source>no valid day</source>
        <translation>kein gültiger Tag</translation>
    </message>
    <message>
        <source>fewer than %1 valid days</source>
        <translation>weniger als %1 gültige Tage</translation>
    </message>
    <message>
        <source>over 1% of the signal is clipped</source>
        <translation>über 1% des Signals ist übersteuert</translation>
    </message>
    <message>
        <source>the model is unsure of over 20% of the time</source>
        <translation>das Modell ist über 20% der Zeit unsicher</translation>
    </message>
    <message>
        <source>the sensor is over 20 mg off, and could not be calibrated</source>
        <translation>der Sensor weicht über 20 mg ab und ließ sich nicht kalibrieren</translation>
    </message>
    <message>
        <source>enough valid days</source>
        <translation>genug gültige Tage</translation>
    </message>
    <message>
        <source>Signing off needs the reviewer&apos;s name.</source>
        <translation>Die Freigabe braucht den Namen der prüfenden Person.</translation>
    </message>
    <message>
        <source>unsure</source>
        <translation>unsicher</translation>
    </message>
    <message>
        <source>not classified</source>
        <translation>nicht klassifiziert</translation>
    </message>
    <message>
        <source>not worn</source>
        <translation>nicht getragen</translation>
    </message>
    <message>
        <source>clipped</source>
        <translation>übersteuert</translation>
    </message>
    <message>
        <source>no data</source>
        <translation>keine Daten</translation>
    </message>
    <message>
        <source>The study has no recording of the person &quot;%1&quot;.</source>
        <translation>Die Studie hat keine Aufnahme der Person „%1“.</translation>
    </message>
    <message>
        <source>Segments as a table</source>
        <translation>Segmente als Tabelle</translation>
    </message>
    <message>
        <source>ELAN, with all tiers</source>
        <translation>ELAN, mit allen Spuren</translation>
    </message>
    <message>
        <source>Audacity labels</source>
        <translation>Audacity-Labels</translation>
    </message>
    <message>
        <source>BIDS events</source>
        <translation>BIDS-Ereignisse</translation>
    </message>
    <message>
        <source>Motion-BIDS, with the signals</source>
        <translation>Motion-BIDS, mit den Signalen</translation>
    </message>
    <message>
        <source>Samples, each with its label</source>
        <translation>Messwerte, jeder mit seinem Label</translation>
    </message>
    <message>
        <source>Labelled windows for training</source>
        <translation>Gelabelte Fenster zum Trainieren</translation>
    </message>
    <message>
        <source>The diary as COCO captions</source>
        <translation>Das Tagebuch als COCO-Captions</translation>
    </message>
    <message>
        <source>The diary as WebVTT subtitles</source>
        <translation>Das Tagebuch als WebVTT-Untertitel</translation>
    </message>
    <message>
        <source>The study has no recordings.</source>
        <translation>Die Studie hat keine Aufnahmen.</translation>
    </message>
    <message>
        <source>None of the recordings has that tier.</source>
        <translation>Keine der Aufnahmen hat diese Spur.</translation>
    </message>
    <message>
        <source>Motion-BIDS holds IMU signals, and these recordings have none.</source>
        <translation>Motion-BIDS enthält IMU-Signale, und diese Aufnahmen haben keine.</translation>
    </message>
    <message>
        <source>%1 already holds other files. Name a new or empty folder.</source>
        <translation>%1 enthält schon andere Dateien. Nennen Sie einen neuen oder leeren Ordner.</translation>
    </message>
    <message>
        <source>That format needs a tier whose marks do not overlap.</source>
        <translation>Dieses Format braucht eine Spur, deren Markierungen sich nicht überlappen.</translation>
    </message>
    <message>
        <source>That would be more than %1 numbers. Export fewer recordings, or take a longer step.</source>
        <translation>Das wären mehr als %1 Zahlen. Exportieren Sie weniger Aufnahmen, oder wählen Sie einen längeren Schritt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no stream like that of the first recording (%2). Export it by itself.</source>
        <translation>„%1“ hat keinen Datenstrom wie die erste Aufnahme (%2). Exportieren Sie sie einzeln.</translation>
    </message>
    <message>
        <source>No label is as long as a window.</source>
        <translation>Kein Label ist so lang wie ein Fenster.</translation>
    </message>
    <message>
        <source>%1 holds the path &quot;%2&quot;, which leads out of the archive.</source>
        <translation>%1 enthält den Pfad „%2“, der aus dem Archiv hinausführt.</translation>
    </message>
    <message>
        <source>%1 expands beyond the limit for its size. Unpack it yourself if you trust it.</source>
        <translation>%1 wird beim Entpacken größer als für seine Größe erlaubt. Entpacken Sie es selbst, wenn Sie ihm trauen.</translation>
    </message>
    <message>
        <source>Cannot unpack %1: %2</source>
        <translation>%1 lässt sich nicht entpacken: %2</translation>
    </message>
    <message>
        <source>Opening %1</source>
        <translation>%1 wird geöffnet</translation>
    </message>
    <message>
        <source>There is no file or folder %1.</source>
        <translation>Es gibt keine Datei und keinen Ordner %1.</translation>
    </message>
    <message>
        <source>An import can hold at most %1 files, and %2 is one more.</source>
        <translation>Ein Import fasst höchstens %1 Dateien, und %2 ist eine mehr.</translation>
    </message>
    <message>
        <source>arrays</source>
        <translation>Arrays</translation>
    </message>
    <message>
        <source>%1 holds no array of numbers.</source>
        <translation>%1 enthält kein Zahlen-Array.</translation>
    </message>
    <message>
        <source>It is damaged or cut short.</source>
        <translation>Die Datei ist beschädigt oder abgeschnitten.</translation>
    </message>
    <message>
        <source>It is damaged, or compressed in a way that HDF5 does not have built in.</source>
        <translation>Die Datei ist beschädigt oder auf eine Art komprimiert, die HDF5 nicht eingebaut hat.</translation>
    </message>
    <message>
        <source>It holds Python objects or nested fields. Save it as a plain array of numbers.</source>
        <translation>Die Datei enthält Python-Objekte oder verschachtelte Felder. Speichern Sie sie als einfaches Zahlen-Array.</translation>
    </message>
    <message>
        <source>Its clock does not run, so %1 packets a second are assumed (--rate).</source>
        <translation>Die Uhr läuft nicht, daher werden %1 Pakete je Sekunde angenommen (--rate).</translation>
    </message>
    <message>
        <source>Packets with a repeated or earlier time, placed just after the one before: %1.</source>
        <translation>Pakete mit wiederholter oder früherer Zeit, direkt hinter das vorige gesetzt: %1.</translation>
    </message>
    <message>
        <source>Restarts of the clock, each shown as a gap of one second: %1.</source>
        <translation>Neustarts der Uhr, jeweils als Lücke von einer Sekunde gezeigt: %1.</translation>
    </message>
    <message>
        <source>%1 holds no whole packet of CSI.</source>
        <translation>%1 enthält kein vollständiges CSI-Paket.</translation>
    </message>
    <message>
        <source>Packets beyond the eight busiest senders and bandwidths, left out: %1.</source>
        <translation>Ausgelassene Pakete jenseits der acht häufigsten Sender und Bandbreiten: %1.</translation>
    </message>
    <message>
        <source>Damaged lines, left out: %1, the first being line %2.</source>
        <translation>Ausgelassene beschädigte Zeilen: %1, die erste ist Zeile %2.</translation>
    </message>
    <message>
        <source>Records that are damaged or cut off, left out: %1, the first at byte %2.</source>
        <translation>Ausgelassene beschädigte oder abgeschnittene Einträge: %1, der erste bei Byte %2.</translation>
    </message>
    <message>
        <source>The chip is unknown. Name it (--chip): 4339, 43455c0, 4358 or 4366c0.</source>
        <translation>Der Chip ist unbekannt. Nennen Sie ihn (--chip): 4339, 43455c0, 4358 oder 4366c0.</translation>
    </message>
    <message>
        <source>CSI-HAR has no clock: 100 packets a second are assumed.</source>
        <translation>CSI-HAR hat keine Uhr: Es werden 100 Pakete je Sekunde angenommen.</translation>
    </message>
    <message>
        <source>A DSADS file has 125 rows, and this one has more.</source>
        <translation>Eine DSADS-Datei hat 125 Zeilen, und diese hat mehr.</translation>
    </message>
    <message>
        <source>HAPT has no activity %1.</source>
        <translation>HAPT hat keine Aktivität %1.</translation>
    </message>
    <message>
        <source>Samples %1 to %2 are not within the %3 of experiment %4.</source>
        <translation>Die Messwerte %1 bis %2 liegen nicht innerhalb der %3 von Experiment %4.</translation>
    </message>
    <message>
        <source>%1 is missing. A HAPT recording needs both sensors&apos; files.</source>
        <translation>%1 fehlt. Eine HAPT-Aufnahme braucht die Dateien beider Sensoren.</translation>
    </message>
    <message>
        <source>%1, line %2: The file ends after %2 samples, but the other sensor&apos;s has %3.</source>
        <translation>%1, Zeile %2: Die Datei endet nach %2 Messwerten, die des anderen Sensors hat aber %3.</translation>
    </message>
    <message>
        <source>%1 is missing, so the recordings have no labels.</source>
        <translation>%1 fehlt, daher haben die Aufnahmen keine Labels.</translation>
    </message>
    <message>
        <source>The folder Optional was skipped. To have it, import it by itself.</source>
        <translation>Der Ordner Optional wurde übersprungen. Importieren Sie ihn bei Bedarf einzeln.</translation>
    </message>
    <message>
        <source>%1 has no activity &quot;%2&quot;.</source>
        <translation>%1 hat keine Aktivität „%2“.</translation>
    </message>
    <message>
        <source>MHEALTH&apos;s gyroscope columns stay within about 1 even in running, so they cannot be the deg/s that its README states. They are kept as they are.</source>
        <translation>Die Gyroskop-Spalten von MHEALTH bleiben selbst beim Laufen bei etwa 1 und können daher nicht die im README genannten deg/s sein. Sie bleiben unverändert.</translation>
    </message>
    <message>
        <source>Opportunity names no unit of rotation. It is taken as rad/s.</source>
        <translation>Opportunity nennt keine Einheit der Drehrate. Es wird rad/s angenommen.</translation>
    </message>
    <message>
        <source>%1: The files beside it have other numbers of rows, or an activity beyond 1 to 6.</source>
        <translation>%1: Die Dateien daneben haben andere Zeilenzahlen oder eine Aktivität außerhalb von 1 bis 6.</translation>
    </message>
    <message>
        <source>%1 holds no matrix &quot;sensor_readings&quot; of six columns.</source>
        <translation>%1 enthält keine Matrix „sensor_readings“ mit sechs Spalten.</translation>
    </message>
    <message>
        <source>time.txt has no frame %1.</source>
        <translation>time.txt hat kein Bild %1.</translation>
    </message>
    <message>
        <source>%1, line 1: Expected the header video,type,type_idx,start,end.</source>
        <translation>%1, Zeile 1: Erwartet wurde die Kopfzeile video,type,type_idx,start,end.</translation>
    </message>
    <message>
        <source>%1 holds labels of WiFiTAD, but its folders validation_npy and test_npy are missing.</source>
        <translation>%1 enthält Labels von WiFiTAD, aber die Ordner validation_npy und test_npy fehlen.</translation>
    </message>
    <message>
        <source>WiFiTAD does not say who was recorded. Each recording counts as a person, but the same volunteers are on both sides of its split.</source>
        <translation>WiFiTAD sagt nicht, wer aufgenommen wurde. Jede Aufnahme zählt als Person, doch dieselben Freiwilligen stehen auf beiden Seiten der Aufteilung.</translation>
    </message>
    <message>
        <source>The folder annotations is missing, so the recordings have no labels.</source>
        <translation>Der Ordner annotations fehlt, daher haben die Aufnahmen keine Labels.</translation>
    </message>
    <message>
        <source>%1 holds no array of packets.</source>
        <translation>%1 enthält kein Array von Paketen.</translation>
    </message>
    <message>
        <source>WISDM has no activity &quot;%1&quot;.</source>
        <translation>WISDM hat keine Aktivität „%1“.</translation>
    </message>
    <message>
        <source>Gyroscope files without their accelerometer file were skipped.</source>
        <translation>Gyroskop-Dateien ohne ihre Beschleunigungsdatei wurden übersprungen.</translation>
    </message>
    <message>
        <source>Some recordings have no gyroscope data, and hold the accelerometer alone.</source>
        <translation>Einige Aufnahmen haben keine Gyroskop-Daten und enthalten nur die Beschleunigung.</translation>
    </message>
    <message>
        <source>The phone&apos;s files were skipped. To have them, import the folder raw/phone by itself.</source>
        <translation>Die Dateien des Telefons wurden übersprungen. Importieren Sie bei Bedarf den Ordner raw/phone einzeln.</translation>
    </message>
    <message>
        <source>It has no data set &quot;%1&quot; of the published shape.</source>
        <translation>Die Datei hat keinen Datensatz „%1“ in der veröffentlichten Form.</translation>
    </message>
    <message>
        <source>Its label %1 has no known action, or no time.</source>
        <translation>Ihr Label %1 hat keine bekannte Handlung oder keine Zeit.</translation>
    </message>
    <message>
        <source>XRF V2 names no units. Acceleration is judged by gravity, and the five IMUs&apos; rotation is taken as deg/s.</source>
        <translation>XRF V2 nennt keine Einheiten. Die Beschleunigung wird an der Schwerkraft gemessen, die Drehrate der fünf IMUs als deg/s genommen.</translation>
    </message>
    <message>
        <source>Without the benchmark&apos;s test.csv in the same import, the published split is unknown.</source>
        <translation>Ohne test.csv des Benchmarks im selben Import ist die veröffentlichte Aufteilung unbekannt.</translation>
    </message>
    <message>
        <source>Found no recording in %1. The manual&apos;s page Files lists what Kinescribe reads.</source>
        <translation>In %1 wurde keine Aufnahme gefunden. Die Handbuchseite Files nennt, was Kinescribe liest.</translation>
    </message>
    <message>
        <source>Reading %1</source>
        <translation>%1 wird gelesen</translation>
    </message>
    <message>
        <source>%1 keeps its own people, placement and rate.</source>
        <translation>%1 behält seine eigenen Personen, Trageorte und Raten.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln file(s) without a known kind of recording, such as %1.</source>
        <translation>
            <numerusform>%Ln Datei ohne bekannte Art von Aufnahme übersprungen: %1.</numerusform>
            <numerusform>%Ln Dateien ohne bekannte Art von Aufnahme übersprungen, etwa %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Storing</source>
        <translation>Wird gespeichert</translation>
    </message>
    <message>
        <source>The download holds no files of %1.</source>
        <translation>Der Download enthält keine Dateien von %1.</translation>
    </message>
    <message>
        <source>%1 was recorded and labelled by %2.</source>
        <translation>%1 wurde aufgenommen und gelabelt von %2.</translation>
    </message>
    <message>
        <source>A file can hold at most %1 labels.</source>
        <translation>Eine Datei fasst höchstens %1 Labels.</translation>
    </message>
    <message>
        <source>The annotation &quot;%1&quot; has no time.</source>
        <translation>Die Annotation „%1“ hat keine Zeit.</translation>
    </message>
    <message>
        <source>ELAN&apos;s times end after 49 days.</source>
        <translation>Die Zeiten von ELAN enden nach 49 Tagen.</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Zeile %1: %2</translation>
    </message>
    <message>
        <source>%1 is no time.</source>
        <translation>%1 ist keine Zeit.</translation>
    </message>
    <message>
        <source>Expected a start, an end and a label, with tabs between.</source>
        <translation>Erwartet wurden Anfang, Ende und Label, durch Tabulatoren getrennt.</translation>
    </message>
    <message>
        <source>It has no column trial_type.</source>
        <translation>Die Spalte trial_type fehlt.</translation>
    </message>
    <message>
        <source>It holds labels of %1 recordings, and none is named &quot;%2&quot;.</source>
        <translation>Die Datei enthält Labels von %1 Aufnahmen, und keine heißt „%2“.</translation>
    </message>
    <message>
        <source>%1, points</source>
        <translation>%1, Punkte</translation>
    </message>
    <message>
        <source>(overlapping)</source>
        <translation>(überlappend)</translation>
    </message>
    <message>
        <source>It is larger than 256 MiB.</source>
        <translation>Die Datei ist größer als 256 MiB.</translation>
    </message>
    <message>
        <source>%1, line 1: No header names the columns start, end and activity.</source>
        <translation>%1, Zeile 1: Keine Kopfzeile nennt die Spalten start, end und activity.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text. From a spreadsheet, save it as &quot;CSV UTF-8&quot;.</source>
        <translation>Das ist kein UTF-8-Text. Speichern Sie ihn in der Tabellenkalkulation als „CSV UTF-8“.</translation>
    </message>
    <message>
        <source>The activity is missing.</source>
        <translation>Die Aktivität fehlt.</translation>
    </message>
    <message>
        <source>The label overlaps &quot;%1&quot; from %2 s to %3 s.</source>
        <translation>Das Label überlappt „%1“ von %2 s bis %3 s.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no wall-clock time, so its labels must count seconds from its start.</source>
        <translation>„%1“ hat keine Uhrzeit; die Labels müssen daher Sekunden ab dem Anfang zählen.</translation>
    </message>
    <message>
        <source>The label does not end after its start.</source>
        <translation>Das Label endet nicht nach seinem Anfang.</translation>
    </message>
    <message>
        <source>The label runs from %1 s to %2 s, but &quot;%3&quot; lasts %4 s.</source>
        <translation>Das Label reicht von %1 s bis %2 s, aber „%3“ dauert %4 s.</translation>
    </message>
    <message>
        <source>The line is longer than 1 MiB.</source>
        <translation>Die Zeile ist länger als 1 MiB.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has another decimal mark than the numbers before it. Save the file without thousands separators.</source>
        <translation>„%1“ hat ein anderes Dezimalzeichen als die Zahlen davor. Speichern Sie die Datei ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>The comma in &quot;%1&quot; may be a decimal mark or a thousands separator. Save the file with decimal points and without thousands separators.</source>
        <translation>Das Komma in „%1“ kann Dezimalzeichen oder Tausendertrennzeichen sein. Speichern Sie die Datei mit Dezimalpunkten und ohne Tausendertrennzeichen.</translation>
    </message>
    <message>
        <source>A study can have at most %1 activities.</source>
        <translation>Eine Studie kann höchstens %1 Aktivitäten haben.</translation>
    </message>
    <message>
        <source>This is not UTF-8 text.</source>
        <translation>Das ist kein UTF-8-Text.</translation>
    </message>
    <message>
        <source>Line %1 is indented like none of the lines above it.</source>
        <translation>Zeile %1 ist anders eingerückt als alle Zeilen darüber.</translation>
    </message>
    <message>
        <source>The name of an ontology&apos;s file ends in .ttl, .json or .txt.</source>
        <translation>Der Name einer Ontologie-Datei endet auf .ttl, .json oder .txt.</translation>
    </message>
    <message>
        <source>It names no activity.</source>
        <translation>Die Datei nennt keine Aktivität.</translation>
    </message>
    <message>
        <source>An activity needs a name.</source>
        <translation>Eine Aktivität braucht einen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; appears twice.</source>
        <translation>„%1“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; lies in or below a loop.</source>
        <translation>„%1“ liegt in oder unter einer Schleife.</translation>
    </message>
    <message>
        <source>%1 is larger than 16 MiB.</source>
        <translation>%1 ist größer als 16 MiB.</translation>
    </message>
    <message>
        <source>%1: Expected {&quot;activities&quot;: [{&quot;name&quot;: …, &quot;children&quot;: […]}]}, but: %2</source>
        <translation>%1: Erwartet wurde {&quot;activities&quot;: [{&quot;name&quot;: …, &quot;children&quot;: […]}]}, aber: %2</translation>
    </message>
    <message>
        <source>%1, line %2: %3</source>
        <translation>%1, Zeile %2: %3</translation>
    </message>
    <message>
        <source>Expected a row of %1 values.</source>
        <translation>Erwartet wurde eine Zeile mit %1 Werten.</translation>
    </message>
    <message>
        <source>The row has %1 values, but the table has %2 columns.</source>
        <translation>Die Zeile hat %1 Werte, die Tabelle aber %2 Spalten.</translation>
    </message>
    <message>
        <source>The quotation mark opened in line %1 is not closed.</source>
        <translation>Das in Zeile %1 geöffnete Anführungszeichen wird nicht geschlossen.</translation>
    </message>
    <message>
        <source>The row ends before column %1.</source>
        <translation>Die Zeile endet vor Spalte %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; in column %2 is not a number.</source>
        <translation>„%1“ in Spalte %2 ist keine Zahl.</translation>
    </message>
    <message>
        <source>Column %1 has no value.</source>
        <translation>Spalte %1 hat keinen Wert.</translation>
    </message>
    <message>
        <source>Skipped, as another sensor or a poorer table of the same one.</source>
        <translation>Übersprungen, da ein anderer Sensor oder eine schlechtere Tabelle desselben.</translation>
    </message>
    <message>
        <source>%1 holds no table of an accelerometer or a gyroscope.</source>
        <translation>%1 enthält keine Tabelle eines Beschleunigungssensors oder Gyroskops.</translation>
    </message>
    <message>
        <source>All rows have the same time. Save the times with more digits, or ignore that column and give the rate.</source>
        <translation>Alle Zeilen haben dieselbe Zeit. Speichern Sie die Zeiten mit mehr Stellen, oder ignorieren Sie die Spalte und geben Sie die Rate an.</translation>
    </message>
    <message>
        <source>Rows out of order, now sorted: %1.</source>
        <translation>Zeilen in falscher Reihenfolge, jetzt sortiert: %1.</translation>
    </message>
    <message>
        <source>Repeated rows, left out: %1.</source>
        <translation>Ausgelassene wiederholte Zeilen: %1.</translation>
    </message>
    <message>
        <source>Rows with the time of another, placed just after it: %1.</source>
        <translation>Zeilen mit der Zeit einer anderen, direkt dahinter gesetzt: %1.</translation>
    </message>
    <message>
        <source>The times come in bursts, so the rows were spread evenly, at about %1 Hz.</source>
        <translation>Die Zeiten kommen in Schüben; die Zeilen wurden daher gleichmäßig mit etwa %1 Hz verteilt.</translation>
    </message>
    <message>
        <source>%1 has no table of an accelerometer or a gyroscope beside it.</source>
        <translation>Neben %1 liegt keine Tabelle eines Beschleunigungssensors oder Gyroskops.</translation>
    </message>
    <message>
        <source>%1 needs its Metadata.csv, since its unit and sign depend on the phone.</source>
        <translation>%1 braucht seine Metadata.csv, da Einheit und Vorzeichen vom Telefon abhängen.</translation>
    </message>
    <message>
        <source>Without Metadata.csv the phone is unknown. An iPhone&apos;s acceleration may have the opposite sign.</source>
        <translation>Ohne Metadata.csv ist das Telefon unbekannt. Die Beschleunigung eines iPhones kann das umgekehrte Vorzeichen haben.</translation>
    </message>
    <message>
        <source>Read %1.</source>
        <translation>Gelesen: %1.</translation>
    </message>
    <message>
        <source>%1 is no text, and in no format that Kinescribe knows.</source>
        <translation>%1 ist kein Text und hat kein Format, das Kinescribe kennt.</translation>
    </message>
    <message>
        <source>No row is complete: the last has no value in the column &quot;%1&quot;.</source>
        <translation>Keine Zeile ist vollständig: Die letzte hat keinen Wert in der Spalte „%1“.</translation>
    </message>
    <message>
        <source>Columns not read: %1.</source>
        <translation>Nicht gelesene Spalten: %1.</translation>
    </message>
    <message>
        <source>Its acceleration is without gravity, so it shows no posture, and models that need that will skip it.</source>
        <translation>Die Beschleunigung ist ohne Schwerkraft und zeigt daher keine Haltung; Modelle, die das brauchen, überspringen sie.</translation>
    </message>
    <message>
        <source>Rows with a missing value, left out: %1, the first in line %2.</source>
        <translation>Ausgelassene Zeilen mit fehlendem Wert: %1, die erste in Zeile %2.</translation>
    </message>
    <message>
        <source>The columns were taken as %1.</source>
        <translation>Die Spalten wurden gelesen als %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is no role. Use time, label, csi, ignore, or a channel such as acc_x.</source>
        <translation>„%1“ ist keine Rolle. Verwenden Sie time, label, csi, ignore oder einen Kanal wie acc_x.</translation>
    </message>
    <message>
        <source>The profile names the column &quot;%1&quot;, which the table lacks.</source>
        <translation>Das Profil nennt die Spalte „%1“, die der Tabelle fehlt.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; and &quot;%2&quot; name the same column. Remove one.</source>
        <translation>„%1“ und „%2“ nennen dieselbe Spalte. Entfernen Sie eine.</translation>
    </message>
    <message>
        <source>No header names signal columns, as &quot;time (s),acc_x (g),acc_y (g),acc_z (g)&quot; would. Say what they are (--columns). A table of labels is imported for a recording (--labels-for).</source>
        <translation>Keine Kopfzeile nennt Signalspalten, wie es „time (s),acc_x (g),acc_y (g),acc_z (g)“ täte. Geben Sie sie an (--columns). Eine Label-Tabelle wird für eine Aufnahme importiert (--labels-for).</translation>
    </message>
    <message>
        <source>The column %1 is missing.</source>
        <translation>Die Spalte %1 fehlt.</translation>
    </message>
    <message>
        <source>By the size of gravity, the acceleration is in %1.</source>
        <translation>Nach der Größe der Schwerkraft ist die Beschleunigung in %1.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; names no known unit. Is it in g, mg or m/s^2 (--acc-unit)?</source>
        <translation>Die Überschrift „%1“ nennt keine bekannte Einheit. Ist es g, mg oder m/s^2 (--acc-unit)?</translation>
    </message>
    <message>
        <source>By its size, the rotation is in deg/s.</source>
        <translation>Nach ihrer Größe ist die Drehrate in deg/s.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; names no known unit. Is it in rad/s or deg/s (--gyro-unit)?</source>
        <translation>Die Überschrift „%1“ nennt keine bekannte Einheit. Ist es rad/s oder deg/s (--gyro-unit)?</translation>
    </message>
    <message>
        <source>There is no column &quot;time&quot;. Add one, or give the sampling rate (--rate).</source>
        <translation>Es gibt keine Spalte „time“. Fügen Sie eine hinzu, oder geben Sie die Abtastrate an (--rate).</translation>
    </message>
    <message>
        <source>By its size and steps, the time is in %1.</source>
        <translation>Nach Größe und Schritten ist die Zeit in %1.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; names no unit of time. Is it in s, ms, us or ns (--time-unit)?</source>
        <translation>Die Überschrift „%1“ nennt keine Zeiteinheit. Ist es s, ms, us oder ns (--time-unit)?</translation>
    </message>
    <message>
        <source>%1, line 1: No header names signal columns, and there are no rows of numbers. A table of labels is imported for a recording (--labels-for).</source>
        <translation>%1, Zeile 1: Keine Kopfzeile nennt Signalspalten, und es gibt keine Zahlenzeilen. Eine Label-Tabelle wird für eine Aufnahme importiert (--labels-for).</translation>
    </message>
    <message>
        <source>%1 has more than %2 columns.</source>
        <translation>%1 hat mehr als %2 Spalten.</translation>
    </message>
    <message>
        <source>%1 is no import profile: %2</source>
        <translation>%1 ist kein Importprofil: %2</translation>
    </message>
    <message>
        <source>%1 is larger than 4 MiB.</source>
        <translation>%1 ist größer als 4 MiB.</translation>
    </message>
    <message>
        <source>%1: A sentence has no part &quot;%2&quot;.</source>
        <translation>%1: Ein Satz hat keinen Teil „%2“.</translation>
    </message>
    <message>
        <source>%1: Expected {&quot;sentence&quot;: {…}, &quot;phrases&quot;: {…}}, but: %2</source>
        <translation>%1: Erwartet wurde {&quot;sentence&quot;: {…}, &quot;phrases&quot;: {…}}, aber: %2</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time. Write seconds, or a timestamp such as 2026-03-02T14:03:27.250+01:00.</source>
        <translation>„%1“ ist keine Zeit. Schreiben Sie Sekunden oder einen Zeitstempel wie 2026-03-02T14:03:27.250+01:00.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no time zone. Give the zone of the device&apos;s clock (--zone).</source>
        <translation>„%1“ hat keine Zeitzone. Geben Sie die Zone der Geräteuhr an (--zone).</translation>
    </message>
    <message>
        <source>&quot;%1&quot; may be %2 or %3. Write dates as year-month-day.</source>
        <translation>„%1“ kann %2 oder %3 sein. Schreiben Sie Daten als Jahr-Monat-Tag.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; falls into a change of the clocks in %2. Give the device&apos;s fixed offset as its zone, such as +01:00.</source>
        <translation>„%1“ fällt in eine Zeitumstellung in %2. Geben Sie als Zone den festen Versatz des Geräts an, etwa +01:00.</translation>
    </message>
    <message>
        <source>The heading &quot;%1&quot; names no unit of time. Add (s), (ms), (us) or (ns) to it.</source>
        <translation>Die Überschrift „%1“ nennt keine Zeiteinheit. Ergänzen Sie (s), (ms), (us) oder (ns).</translation>
    </message>
    <message>
        <source>The time %1 is too large for its unit.</source>
        <translation>Die Zeit %1 ist für ihre Einheit zu groß.</translation>
    </message>
    <message>
        <source>Line %1 is not valid Turtle: %2</source>
        <translation>Zeile %1 ist kein gültiges Turtle: %2</translation>
    </message>
    <message>
        <source>Its brackets nest more than %1 deep.</source>
        <translation>Die Klammern sind tiefer als %1 verschachtelt.</translation>
    </message>
    <message>
        <source>The prefix of %1 is not declared.</source>
        <translation>Das Präfix von %1 ist nicht deklariert.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has more than one parent, and the activities must form a tree.</source>
        <translation>„%1“ hat mehr als einen Elternknoten, und die Aktivitäten müssen einen Baum bilden.</translation>
    </message>
    <message>
        <source>The start &quot;%1 %2&quot; does not fit the date format in the first line.</source>
        <translation>Der Beginn „%1 %2“ passt nicht zum Datumsformat der ersten Zeile.</translation>
    </message>
    <message>
        <source>It holds ActiGraph counts, which sum the movement of each epoch. Acceleration cannot be recovered from them. Import the .gt3x file or a raw CSV export.</source>
        <translation>Die Datei enthält ActiGraph-Counts, die die Bewegung je Epoche summieren. Die Beschleunigung lässt sich daraus nicht zurückgewinnen. Importieren Sie die .gt3x-Datei oder einen Roh-CSV-Export.</translation>
    </message>
    <message>
        <source>For %1 the rows only repeat one sample, as ActiLife writes while the device sleeps. That time is marked as sleep.</source>
        <translation>Für %1 wiederholen die Zeilen nur einen Messwert, wie ActiLife es im Ruhezustand des Geräts schreibt. Diese Zeit ist als Ruhezustand markiert.</translation>
    </message>
    <message>
        <source>%1 holds no samples.</source>
        <translation>%1 enthält keine Messwerte.</translation>
    </message>
    <message>
        <source>Sectors that are damaged, cut off or out of order, left out: %1, the first at byte %2.</source>
        <translation>Ausgelassene beschädigte, abgeschnittene oder ungeordnete Sektoren: %1, der erste bei Byte %2.</translation>
    </message>
    <message>
        <source>The file names no time zone, so times are shown as the device&apos;s clock had them. You can give the zone in the recording&apos;s properties.</source>
        <translation>Die Datei nennt keine Zeitzone; die Zeiten erscheinen daher wie auf der Geräteuhr. Die Zone können Sie in den Eigenschaften der Aufnahme angeben.</translation>
    </message>
    <message>
        <source>It has no page of samples, or no rate or calibration.</source>
        <translation>Die Datei hat keine Seite mit Messwerten oder keine Rate oder Kalibrierung.</translation>
    </message>
    <message>
        <source>Pages that are damaged or out of order, left out: %1, the first in line %2.</source>
        <translation>Ausgelassene beschädigte oder ungeordnete Seiten: %1, die erste in Zeile %2.</translation>
    </message>
    <message>
        <source>info.txt names no sample rate.</source>
        <translation>info.txt nennt keine Abtastrate.</translation>
    </message>
    <message>
        <source>Its samples are not calibrated. Export them as raw CSV with the maker&apos;s software.</source>
        <translation>Die Messwerte sind nicht kalibriert. Exportieren Sie sie mit der Software des Herstellers als Roh-CSV.</translation>
    </message>
    <message>
        <source>info.txt names no start.</source>
        <translation>info.txt nennt keinen Beginn.</translation>
    </message>
    <message>
        <source>Records that are damaged or out of order, left out: %1, the first at byte %2.</source>
        <translation>Ausgelassene beschädigte oder ungeordnete Einträge: %1, der erste bei Byte %2.</translation>
    </message>
    <message>
        <source>Times that the device slept to save power, marked and not filled in: %1.</source>
        <translation>Ruhezustände des Geräts zum Stromsparen, markiert und nicht aufgefüllt: %1.</translation>
    </message>
    <message>
        <source>%1 is far larger than it should be.</source>
        <translation>%1 ist weit größer als erwartet.</translation>
    </message>
    <message>
        <source>Downloading from %1</source>
        <translation>Download von %1</translation>
    </message>
    <message>
        <source>Cannot download %1: %2</source>
        <translation>%1 lässt sich nicht herunterladen: %2</translation>
    </message>
    <message>
        <source>classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>captioner</source>
        <translation>Beschreiber</translation>
    </message>
    <message>
        <source>Train the %1 &quot;%2&quot;</source>
        <translation>%1 „%2“ trainieren</translation>
    </message>
    <message>
        <source>Import the model %1</source>
        <translation>Modell %1 importieren</translation>
    </message>
    <message>
        <source>Export the model %1</source>
        <translation>Modell %1 exportieren</translation>
    </message>
    <message>
        <source>Erase a person</source>
        <translation>Person löschen</translation>
    </message>
    <message>
        <source>Evaluate a %1</source>
        <translation>%1 auswerten</translation>
    </message>
    <message>
        <source>Classify %1</source>
        <translation>%1 klassifizieren</translation>
    </message>
    <message>
        <source>Caption %1</source>
        <translation>%1 beschreiben</translation>
    </message>
    <message>
        <source>There is not enough memory for this job.</source>
        <translation>Für diesen Auftrag reicht der Speicher nicht.</translation>
    </message>
    <message>
        <source>Needs &quot;%1&quot; first.</source>
        <translation>Braucht zuerst „%1“.</translation>
    </message>
    <message>
        <source>Downloaded %1. Its licence is on its page at the hub.</source>
        <translation>%1 wurde heruntergeladen. Die Lizenz steht auf seiner Seite im Hub.</translation>
    </message>
    <message>
        <source>Cannot start %1: %2</source>
        <translation>%1 lässt sich nicht starten: %2</translation>
    </message>
    <message>
        <source>it crashed or was killed</source>
        <translation>er ist abgestürzt oder wurde beendet</translation>
    </message>
    <message>
        <source>exit status %1</source>
        <translation>Exit-Status %1</translation>
    </message>
    <message>
        <source>The worker stopped before the job was done (%1). The study is unharmed; try again. %2</source>
        <translation>Der Arbeitsprozess endete vor dem Ende des Auftrags (%1). Die Studie ist unversehrt; versuchen Sie es erneut. %2</translation>
    </message>
    <message>
        <source>the top level</source>
        <translation>oberste Ebene</translation>
    </message>
    <message>
        <source>Added &quot;%1&quot; to %2.</source>
        <translation>„%1“ hinzugefügt, Ort: %2.</translation>
    </message>
    <message>
        <source>Renamed &quot;%1&quot; to &quot;%2&quot;.</source>
        <translation>„%1“ in „%2“ umbenannt.</translation>
    </message>
    <message>
        <source>Moved &quot;%1&quot; from %2 to %3.</source>
        <translation>„%1“ verschoben: %2 → %3.</translation>
    </message>
    <message>
        <source>Reworded &quot;%1&quot; as &quot;%2&quot;.</source>
        <translation>„%1“ als „%2“ umformuliert.</translation>
    </message>
    <message>
        <source>Removed &quot;%1&quot;.</source>
        <translation>„%1“ entfernt.</translation>
    </message>
    <message>
        <source>Changed the order.</source>
        <translation>Reihenfolge geändert.</translation>
    </message>
    <message>
        <source>%1 is no slot. Use {activity}, {duration}, {time} or {daytime}.</source>
        <translation>%1 ist kein Platzhalter. Verwenden Sie {activity}, {duration}, {time} oder {daytime}.</translation>
    </message>
    <message>
        <source>This %1 has no partner.</source>
        <translation>Zu diesem %1 fehlt das Gegenstück.</translation>
    </message>
    <message>
        <source>Without {phrase} the action itself is not told.</source>
        <translation>Ohne {phrase} wird die Handlung selbst nicht genannt.</translation>
    </message>
    <message>
        <source>lying</source>
        <translation>Liegen</translation>
    </message>
    <message>
        <source>sitting</source>
        <translation>Sitzen</translation>
    </message>
    <message>
        <source>standing</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>walking</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>changing posture</source>
        <translation>Haltungswechsel</translation>
    </message>
    <message>
        <source>%1: %2.
Recorded and labelled by %3.
Licence: %4 The publisher&apos;s page has the binding terms.
From %5</source>
        <translation>%1: %2.
Aufgenommen und gelabelt von %3.
Lizenz: %4 Verbindlich sind die Bedingungen auf der Seite des Herausgebers.
Von %5</translation>
    </message>
    <message>
        <source>The language model needs an address such as http://localhost:8080/v1, without a password or key in it.</source>
        <translation>Das Sprachmodell braucht eine Adresse wie http://localhost:8080/v1, ohne Passwort oder Schlüssel darin.</translation>
    </message>
    <message>
        <source>Name the language model.</source>
        <translation>Nennen Sie das Sprachmodell.</translation>
    </message>
    <message>
        <source>The key would travel unencrypted. Use an https address.</source>
        <translation>Der Schlüssel würde unverschlüsselt übertragen. Verwenden Sie eine https-Adresse.</translation>
    </message>
    <message>
        <source>Language model: %1 calls, %2 answers from the cache, %3 prompt and %4 completion tokens, cost %5.</source>
        <translation>Sprachmodell: %1 Aufrufe, %2 Antworten aus dem Cache, %3 Eingabe- und %4 Ausgabe-Token, Kosten %5.</translation>
    </message>
    <message>
        <source>the cost cap was reached</source>
        <translation>die Kostengrenze wurde erreicht</translation>
    </message>
    <message>
        <source>no answer within %1 s</source>
        <translation>keine Antwort innerhalb von %1 s</translation>
    </message>
    <message>
        <source>the answer was cut off at the limit of tokens</source>
        <translation>die Antwort wurde an der Token-Grenze abgeschnitten</translation>
    </message>
    <message>
        <source>the answer did not have the form asked for</source>
        <translation>die Antwort hatte nicht die verlangte Form</translation>
    </message>
    <message>
        <source>the server redirects elsewhere</source>
        <translation>der Server leitet woandershin um</translation>
    </message>
    <message numerus="yes">
        <source>%Ln question(s) to the language model went unanswered (%1). Any decision among them fell to the offline judge.</source>
        <translation>
            <numerusform>%Ln Frage an das Sprachmodell blieb unbeantwortet (%1). Eine Entscheidung fiel dem Offline-Entscheider zu.</numerusform>
            <numerusform>%Ln Fragen an das Sprachmodell blieben unbeantwortet (%1). Entscheidungen darunter fielen dem Offline-Entscheider zu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>Ausgewogene Genauigkeit</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Genauigkeit</translation>
    </message>
    <message>
        <source>Macro F1</source>
        <translation>Makro-F1</translation>
    </message>
    <message>
        <source>Hierarchical F1</source>
        <translation>Hierarchisches F1</translation>
    </message>
    <message>
        <source>Tree distance</source>
        <translation>Baumabstand</translation>
    </message>
    <message>
        <source>Cross-branch error</source>
        <translation>Fehler über Zweige</translation>
    </message>
    <message>
        <source>Calibration error</source>
        <translation>Kalibrierungsfehler</translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation>Unsicher</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 oder %2</translation>
    </message>
    <message>
        <source>%1 and %2 like it</source>
        <translation>%1 und %2 ähnliche</translation>
    </message>
    <message>
        <source>% of each true activity&apos;s windows</source>
        <translation>% der Fenster jeder wahren Aktivität</translation>
    </message>
    <message>
        <source>% of each predicted activity&apos;s windows</source>
        <translation>% der Fenster jeder vorhergesagten Aktivität</translation>
    </message>
    <message>
        <source>% of all windows</source>
        <translation>% aller Fenster</translation>
    </message>
    <message>
        <source>number of windows</source>
        <translation>Anzahl der Fenster</translation>
    </message>
    <message>
        <source>The captioner was made by another version. Train it again.</source>
        <translation>Der Beschreiber stammt aus einer anderen Version. Trainieren Sie ihn neu.</translation>
    </message>
    <message>
        <source>A captioner of the paper&apos;s recipe has no activity head. Decode it greedily or by beam.</source>
        <translation>Ein Beschreiber nach der Veröffentlichung hat keinen Aktivitätskopf. Dekodieren Sie gierig oder per Strahlsuche.</translation>
    </message>
    <message>
        <source>The captioner&apos;s clips must be between 5 and 120 s long.</source>
        <translation>Die Clips des Beschreibers müssen 5 bis 120 s lang sein.</translation>
    </message>
    <message>
        <source>A captioner needs labels or captions of at least two activities.</source>
        <translation>Ein Beschreiber braucht Labels oder Beschreibungen von mindestens zwei Aktivitäten.</translation>
    </message>
    <message>
        <source>Every written caption is longer than a clip. Train with longer clips.</source>
        <translation>Jede geschriebene Beschreibung ist länger als ein Clip. Trainieren Sie mit längeren Clips.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was trained on windows of %2 s.</source>
        <translation>„%1“ wurde mit Fenstern von %2 s trainiert.</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>Wird bewertet</translation>
    </message>
    <message>
        <source>No clip of the test people holds a labelled action.</source>
        <translation>Kein Clip der Testpersonen enthält eine gelabelte Handlung.</translation>
    </message>
    <message>
        <source>BLEU-4 %1 on natural clips, %2 on reordered ones.</source>
        <translation>BLEU-4 %1 auf natürlichen Clips, %2 auf umgestellten.</translation>
    </message>
    <message>
        <source>A captioner of the paper&apos;s recipe needs all the sensors that it learnt from.</source>
        <translation>Ein Beschreiber nach der Veröffentlichung braucht alle Sensoren, mit denen er gelernt hat.</translation>
    </message>
    <message>
        <source>The template and the phrases use %1 different words; a captioner knows at most %2.</source>
        <translation>Vorlage und Wendungen verwenden %1 verschiedene Wörter; ein Beschreiber kennt höchstens %2.</translation>
    </message>
    <message>
        <source>The model&apos;s examples do not fit its activities.</source>
        <translation>Die Beispiele des Modells passen nicht zu seinen Aktivitäten.</translation>
    </message>
    <message>
        <source>The model was made with other features. Train it again.</source>
        <translation>Das Modell wurde mit anderen Merkmalen erstellt. Trainieren Sie es neu.</translation>
    </message>
    <message>
        <source>The classifier&apos;s window must be between 1 and 60 s.</source>
        <translation>Das Fenster des Klassifikators muss zwischen 1 und 60 s liegen.</translation>
    </message>
    <message>
        <source>A classifier needs labels of at least two activities, each at least %1 s long.</source>
        <translation>Ein Klassifikator braucht Labels von mindestens zwei Aktivitäten, jedes mindestens %1 s lang.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; was left out: its labels are shorter than half a window.</source>
        <translation>„%1“ wurde ausgelassen: Die Labels sind kürzer als ein halbes Fenster.</translation>
    </message>
    <message>
        <source>Storing examples</source>
        <translation>Beispiele werden gespeichert</translation>
    </message>
    <message>
        <source>%1 (removed)</source>
        <translation>%1 (entfernt)</translation>
    </message>
    <message>
        <source>No label of the test people holds a whole window.</source>
        <translation>Kein Label der Testpersonen enthält ein ganzes Fenster.</translation>
    </message>
    <message numerus="yes">
        <source>Balanced accuracy %1% on %Ln window(s).</source>
        <translation>
            <numerusform>Ausgewogene Genauigkeit %1% bei %Ln Fenster.</numerusform>
            <numerusform>Ausgewogene Genauigkeit %1% bei %Ln Fenstern.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no whole window of usable signal at %1.</source>
        <translation>Bei %1 gibt es kein ganzes Fenster mit brauchbarem Signal.</translation>
    </message>
    <message>
        <source>Balanced accuracy on the source people: %1% with this tree, %2% by flat retrieval.</source>
        <translation>Ausgewogene Genauigkeit bei den Quellpersonen: %1% mit diesem Baum, %2% mit flacher Suche.</translation>
    </message>
    <message>
        <source>%1, confidence %2%</source>
        <translation>%1, Konfidenz %2%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln window(s) of the source people.</source>
        <translation>
            <numerusform>%Ln Fenster der Quellpersonen.</numerusform>
            <numerusform>%Ln Fenster der Quellpersonen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln decision(s).</source>
        <translation>
            <numerusform>%Ln Entscheidung.</numerusform>
            <numerusform>%Ln Entscheidungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The paper&apos;s judge is a language model. None is set up, so the offline judge decided.</source>
        <translation>In der Veröffentlichung entscheidet ein Sprachmodell. Da keines eingerichtet ist, hat der Offline-Entscheider entschieden.</translation>
    </message>
    <message>
        <source>%1, says the language model: %2</source>
        <translation>%1, sagt das Sprachmodell: %2</translation>
    </message>
    <message>
        <source>%1 at %2%: %3% of the neighbours, %4% by the features</source>
        <translation>%1 mit %2%: %3% der Nachbarn, %4% nach den Merkmalen</translation>
    </message>
    <message>
        <source>, %1% without this person&apos;s memory</source>
        <translation>, %1% ohne das Gedächtnis dieser Person</translation>
    </message>
    <message>
        <source>%1 (offline judge: the language model did not answer)</source>
        <translation>%1 (Offline-Entscheider: Das Sprachmodell hat nicht geantwortet)</translation>
    </message>
    <message>
        <source>unlike all examples; </source>
        <translation>keinem Beispiel ähnlich; </translation>
    </message>
    <message>
        <source>Reading signals</source>
        <translation>Signale werden gelesen</translation>
    </message>
    <message>
        <source>The labelled signal exceeds 8 GiB. Leave some people or streams out.</source>
        <translation>Das gelabelte Signal übersteigt 8 GiB. Lassen Sie Personen oder Datenströme aus.</translation>
    </message>
    <message>
        <source>No label of the chosen people and activities lies on a second or more of usable signal.</source>
        <translation>Kein Label der gewählten Personen und Aktivitäten liegt auf mindestens einer Sekunde brauchbaren Signals.</translation>
    </message>
    <message>
        <source>The recordings with the placement &quot;%1&quot; have no sensor in common.</source>
        <translation>Die Aufnahmen mit dem Trageort „%1“ haben keinen gemeinsamen Sensor.</translation>
    </message>
    <message>
        <source>The acceleration in &quot;%1&quot; is not about 1 g, as it was in the model&apos;s training. Its file may name the wrong unit, or have gravity filtered out.</source>
        <translation>Die Beschleunigung in „%1“ beträgt nicht etwa 1 g wie im Training des Modells. Die Datei nennt vielleicht die falsche Einheit, oder die Schwerkraft ist herausgefiltert.</translation>
    </message>
    <message>
        <source>The model reads (%1), but &quot;%2&quot; has (%3). If its placement is wrong, correct it in the recording&apos;s properties (kinescribe-cli recording).</source>
        <translation>Das Modell liest (%1), aber „%2“ hat (%3). Ist der Trageort falsch, korrigieren Sie ihn in den Eigenschaften der Aufnahme (kinescribe-cli recording).</translation>
    </message>
    <message>
        <source>Mantis embeds each channel by itself, which does not suit Wi-Fi&apos;s subcarriers. Choose another encoder.</source>
        <translation>Mantis bettet jeden Kanal einzeln ein, was nicht zu den Unterträgern von WLAN passt. Wählen Sie einen anderen Encoder.</translation>
    </message>
    <message>
        <source>There is no %1. Download the weights (Models › Download Mantis, or kinescribe-cli download %2), or name their folder.</source>
        <translation>%1 gibt es nicht. Laden Sie die Gewichte herunter (Modelle › Mantis herunterladen, oder kinescribe-cli download %2), oder nennen Sie ihren Ordner.</translation>
    </message>
    <message>
        <source>Cannot use %1: %2</source>
        <translation>%1 lässt sich nicht verwenden: %2</translation>
    </message>
    <message>
        <source>it lacks the tensor %1, so it holds another model</source>
        <translation>der Tensor %1 fehlt, es ist also ein anderes Modell</translation>
    </message>
    <message>
        <source>These models&apos; weights learnt from the person, and keep that until they are trained again: %1.</source>
        <translation>Die Gewichte dieser Modelle haben von der Person gelernt und behalten das, bis sie neu trainiert werden: %1.</translation>
    </message>
    <message>
        <source>These models were damaged or had too few other examples, and were removed: %1.</source>
        <translation>Diese Modelle waren beschädigt oder hatten zu wenige andere Beispiele und wurden entfernt: %1.</translation>
    </message>
    <message>
        <source>Reports, exports and copies outside the study&apos;s folder are yours to delete.</source>
        <translation>Berichte, Exporte und Kopien außerhalb des Studienordners müssen Sie selbst löschen.</translation>
    </message>
    <message>
        <source>The person is erased.</source>
        <translation>Die Person ist gelöscht.</translation>
    </message>
    <message>
        <source>The study has none of the six activities of the mixed test.</source>
        <translation>Die Studie hat keine der sechs Aktivitäten des gemischten Tests.</translation>
    </message>
    <message>
        <source>This kind of evaluation trains its own models, so it takes no stored one.</source>
        <translation>Diese Art der Auswertung trainiert eigene Modelle und nimmt daher kein gespeichertes.</translation>
    </message>
    <message>
        <source>The folder for %1 does not exist.</source>
        <translation>Der Ordner für %1 existiert nicht.</translation>
    </message>
    <message>
        <source>The published split has the same people on both sides, so this is no score on unseen people.</source>
        <translation>Die veröffentlichte Aufteilung hat auf beiden Seiten dieselben Personen; dies ist also kein Wert für ungesehene Personen.</translation>
    </message>
    <message>
        <source>No recording of this study belongs to a published test split.</source>
        <translation>Keine Aufnahme dieser Studie gehört zu einem veröffentlichten Testteil.</translation>
    </message>
    <message>
        <source>An evaluation needs test people.</source>
        <translation>Eine Auswertung braucht Testpersonen.</translation>
    </message>
    <message>
        <source>The study has no stream &quot;%1&quot;. It has: %2.</source>
        <translation>Die Studie hat keinen Datenstrom „%1“. Sie hat: %2.</translation>
    </message>
    <message>
        <source>A classifier&apos;s streams are chosen when it is trained.</source>
        <translation>Die Datenströme eines Klassifikators werden beim Training gewählt.</translation>
    </message>
    <message>
        <source>There are no labelled recordings to train on. Label some signal, or leave fewer people out.</source>
        <translation>Es gibt keine gelabelten Aufnahmen zum Trainieren. Labeln Sie etwas Signal, oder lassen Sie weniger Personen aus.</translation>
    </message>
    <message>
        <source>No labelled recording has the chosen streams.</source>
        <translation>Keine gelabelte Aufnahme hat die gewählten Datenströme.</translation>
    </message>
    <message>
        <source>The test people have no labels.</source>
        <translation>Die Testpersonen haben keine Labels.</translation>
    </message>
    <message>
        <source>The study has no such recordings.</source>
        <translation>Die Studie hat keine solchen Aufnahmen.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln recording(s). %1</source>
        <translation>
            <numerusform>%Ln Aufnahme übersprungen. %1</numerusform>
            <numerusform>%Ln Aufnahmen übersprungen. %1</numerusform>
        </translation>
    </message>
    <message>
        <source>&quot;%1&quot; was trained on the person %2, so a score on them would mislead. Choose other test people, or train without them.</source>
        <translation>„%1“ wurde mit der Person %2 trainiert; ein Wert an ihr wäre irreführend. Wählen Sie andere Testpersonen, oder trainieren Sie ohne sie.</translation>
    </message>
    <message>
        <source>The model learnt from simulated recordings; do not trust it on real ones.</source>
        <translation>Das Modell hat aus simulierten Aufnahmen gelernt; vertrauen Sie ihm bei echten nicht.</translation>
    </message>
    <message>
        <source>The model was imported. Make sure that it did not learn from the test people.</source>
        <translation>Das Modell wurde importiert. Stellen Sie sicher, dass es nicht von den Testpersonen gelernt hat.</translation>
    </message>
    <message>
        <source>The model &quot;%1&quot; is missing or damaged (%2). Train it again.</source>
        <translation>Das Modell „%1“ fehlt oder ist beschädigt (%2). Trainieren Sie es neu.</translation>
    </message>
    <message>
        <source>Learnt %1 from %2.</source>
        <translation>%1 von %2 gelernt.</translation>
    </message>
    <message numerus="yes">
        <source>%n activity(s)</source>
        <translation>
            <numerusform>%n Aktivität</numerusform>
            <numerusform>%n Aktivitäten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n person(s)</source>
        <translation>
            <numerusform>%n Person</numerusform>
            <numerusform>%n Personen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Done for %Ln recording(s).</source>
        <translation>
            <numerusform>Fertig für %Ln Aufnahme.</numerusform>
            <numerusform>Fertig für %Ln Aufnahmen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No language model is set up (Models › Language model, or --llm and --llm-model).</source>
        <translation>Es ist kein Sprachmodell eingerichtet (Modelle › Sprachmodell, oder --llm und --llm-model).</translation>
    </message>
    <message>
        <source>accelerometer alone</source>
        <translation>nur Beschleunigung</translation>
    </message>
    <message>
        <source>simulated</source>
        <translation>simuliert</translation>
    </message>
    <message>
        <source>Tested (%1): %2</source>
        <translation>Getestet (%1): %2</translation>
    </message>
    <message>
        <source>it is larger than 2 GiB</source>
        <translation>sie ist größer als 2 GiB</translation>
    </message>
    <message>
        <source>it was not made by Export</source>
        <translation>sie wurde nicht mit Exportieren erstellt</translation>
    </message>
    <message>
        <source>%1 is no whole Kinescribe model: %2</source>
        <translation>%1 ist kein vollständiges Kinescribe-Modell: %2</translation>
    </message>
    <message>
        <source>The study has no model.</source>
        <translation>Die Studie hat kein Modell.</translation>
    </message>
    <message>
        <source>Name one of the study&apos;s models: %1.</source>
        <translation>Nennen Sie eines der Modelle der Studie: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; has no card of its training data. Train it again.</source>
        <translation>„%1“ hat keinen Steckbrief seiner Trainingsdaten. Trainieren Sie es neu.</translation>
    </message>
    <message>
        <source>Exported the %1 &quot;%2&quot;.</source>
        <translation>%1 „%2“ wurde exportiert.</translation>
    </message>
    <message>
        <source>Imported the %1 &quot;%2&quot;.</source>
        <translation>%1 „%2“ wurde importiert.</translation>
    </message>
    <message>
        <source>there is no NVIDIA driver</source>
        <translation>es gibt keinen NVIDIA-Treiber</translation>
    </message>
    <message>
        <source>the driver shows no usable GPU</source>
        <translation>der Treiber zeigt keine nutzbare GPU</translation>
    </message>
    <message>
        <source>The GPU has too little free memory even for one example. Use the CPU.</source>
        <translation>Die GPU hat selbst für ein Beispiel zu wenig freien Speicher. Verwenden Sie die CPU.</translation>
    </message>
    <message>
        <source>the file is cut short</source>
        <translation>die Datei ist abgeschnitten</translation>
    </message>
    <message>
        <source>the tensor %1 is neither F32 nor I64</source>
        <translation>der Tensor %1 ist weder F32 noch I64</translation>
    </message>
    <message>
        <source>it does not match its checksum</source>
        <translation>die Prüfsumme stimmt nicht</translation>
    </message>
    <message>
        <source>The model lacks the tensor %1. Train it again.</source>
        <translation>Dem Modell fehlt der Tensor %1. Trainieren Sie es neu.</translation>
    </message>
    <message>
        <source>The model&apos;s tensor %1 has another shape than this version uses. Train it again.</source>
        <translation>Der Tensor %1 des Modells hat eine andere Form als in dieser Version. Trainieren Sie es neu.</translation>
    </message>
    <message>
        <source>Resumed from step %1.</source>
        <translation>Ab Schritt %1 fortgesetzt.</translation>
    </message>
    <message>
        <source>The labels or settings have changed since the checkpoint, so training began anew.</source>
        <translation>Labels oder Einstellungen haben sich seit dem Zwischenstand geändert, daher begann das Training neu.</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Training</translation>
    </message>
    <message>
        <source>Training diverged. Check the signals&apos; units for values far out of range.</source>
        <translation>Das Training ist divergiert. Prüfen Sie die Einheiten der Signale auf Werte weit außerhalb des Bereichs.</translation>
    </message>
    <message>
        <source>Review status: %1</source>
        <translation>Prüfstatus: %1</translation>
    </message>
    <message>
        <source>ddd d MMM yyyy</source>
        <translation>ddd d. MMM yyyy</translation>
    </message>
    <message>
        <source>Recording %1</source>
        <translation>Aufnahme %1</translation>
    </message>
    <message>
        <source>The accelerometer is %1. Intensity preset %2.</source>
        <translation>Der Beschleunigungssensor ist %1. Intensitätsvorgabe %2.</translation>
    </message>
    <message>
        <source>It has no accelerometer that shows gravity, so it gives no intensity or steps, and all its signal counts as worn.</source>
        <translation>Sie hat keinen Beschleunigungssensor mit Schwerkraft, liefert daher weder Intensität noch Schritte, und ihr ganzes Signal zählt als getragen.</translation>
    </message>
    <message>
        <source>A model found its activities.</source>
        <translation>Ein Modell hat ihre Aktivitäten gefunden.</translation>
    </message>
    <message>
        <source>The model %1 found its activities.</source>
        <translation>Das Modell %1 hat ihre Aktivitäten gefunden.</translation>
    </message>
    <message>
        <source>The activities count as these postures: %1.</source>
        <translation>Die Aktivitäten zählen als diese Haltungen: %1.</translation>
    </message>
    <message>
        <source>Not worn is an hour or more in which no axis deviates by 13 mg in any 10 s, or a reviewer&apos;s word. Time that is not worn, missing, clipped or unsure never counts as sedentary, and nothing is imputed. ENMO is the acceleration beyond 1 g, averaged over 5 s.</source>
        <translation>Nicht getragen heißt: mindestens eine Stunde, in der keine Achse in irgendwelchen 10 s um 13 mg streut, oder die Angabe der prüfenden Person. Nicht getragene, fehlende, übersteuerte oder unsichere Zeit zählt nie als sedentär, und nichts wird ergänzt. ENMO ist die Beschleunigung über 1 g, gemittelt über 5 s.</translation>
    </message>
    <message>
        <source>A day is %1 on the wearer&apos;s clock, and is valid with %2 h of wear. A visit needs %3 valid days. Means are over valid days.</source>
        <translation>Ein Tag ist %1 nach der Uhr der tragenden Person und mit %2 h Tragezeit gültig. Eine Messperiode braucht %3 gültige Tage. Mittelwerte gelten für gültige Tage.</translation>
    </message>
    <message>
        <source>A posture counts for bouts and transitions once it is held for %1 s, and none spans a gap. Time in bed is the longest block of lying from noon to noon; sedentary time is other sitting and lying. Steps are peaks of the acceleration while walking, and have not been validated against counted steps. A model times a transition only to its window, about 1 to 3 s.</source>
        <translation>Eine Haltung zählt für Phasen und Übergänge, sobald sie %1 s gehalten wird, und keine reicht über eine Lücke. Zeit im Bett ist der längste Block des Liegens von Mittag zu Mittag; sedentäre Zeit ist übriges Sitzen und Liegen. Schritte sind Spitzen der Beschleunigung beim Gehen und wurden nicht an gezählten Schritten validiert. Ein Modell bestimmt einen Übergang nur auf sein Fenster genau, etwa 1 bis 3 s.</translation>
    </message>
    <message>
        <source>Flags: %1.</source>
        <translation>Hinweise: %1.</translation>
    </message>
    <message>
        <source>Activity report for %1</source>
        <translation>Aktivitätsbericht für %1</translation>
    </message>
    <message>
        <source>Simulated data. Kinescribe is not a medical device.</source>
        <translation>Simulierte Daten. Kinescribe ist kein Medizinprodukt. Maschinell übersetzt.</translation>
    </message>
    <message>
        <source>Kinescribe is not a medical device.</source>
        <translation>Kinescribe ist kein Medizinprodukt. Maschinell übersetzt.</translation>
    </message>
    <message>
        <source>The recordings</source>
        <translation>Die Aufnahmen</translation>
    </message>
    <message>
        <source>Coverage and activity, day by day</source>
        <translation>Abdeckung und Aktivität, Tag für Tag</translation>
    </message>
    <message>
        <source>Time in each activity</source>
        <translation>Zeit je Aktivität</translation>
    </message>
    <message>
        <source>Time at each intensity</source>
        <translation>Zeit je Intensität</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Zahlen</translation>
    </message>
    <message>
        <source>Change since the previous visit</source>
        <translation>Änderung seit der vorigen Messperiode</translation>
    </message>
    <message>
        <source>Bouts and transitions</source>
        <translation>Phasen und Übergänge</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>Methode</translation>
    </message>
    <message>
        <source>Made with Kinescribe %1, which is not a medical device. Do not base a diagnosis or a treatment on this report alone.</source>
        <translation>Erstellt mit Kinescribe %1, das kein Medizinprodukt ist. Stützen Sie keine Diagnose oder Behandlung allein auf diesen Bericht.</translation>
    </message>
    <message>
        <source>Activity report for %1 (simulated)</source>
        <translation>Aktivitätsbericht für %1 (simuliert)</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 bis %2</translation>
    </message>
    <message>
        <source>pseudonymised, with shifted dates</source>
        <translation>pseudonymisiert, mit verschobenen Daten</translation>
    </message>
    <message>
        <source>the device&apos;s clock</source>
        <translation>Geräteuhr</translation>
    </message>
    <message>
        <source>%1, set by the reviewer. By the rules it is %2: %3.</source>
        <translation>%1, von der prüfenden Person gesetzt. Nach den Regeln gilt %2: %3.</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1 %</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Abdeckung</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 von %2</translation>
    </message>
    <message>
        <source>Valid days</source>
        <translation>Gültige Tage</translation>
    </message>
    <message>
        <source>Italics mark what rests on a model&apos;s findings that nobody has reviewed.</source>
        <translation>Kursives beruht auf Befunden eines Modells, die niemand geprüft hat.</translation>
    </message>
    <message>
        <source>Flags</source>
        <translation>Hinweise</translation>
    </message>
    <message>
        <source>No rule raised a flag.</source>
        <translation>Keine Regel hat einen Hinweis ausgelöst.</translation>
    </message>
    <message>
        <source>Notes and sign-off</source>
        <translation>Notizen und Freigabe</translation>
    </message>
    <message>
        <source>Not signed off.</source>
        <translation>Nicht freigegeben.</translation>
    </message>
    <message>
        <source>Not signed off: the figures have changed since they were.</source>
        <translation>Nicht freigegeben: Die Zahlen haben sich seit der Freigabe geändert.</translation>
    </message>
    <message>
        <source>Signed off by the reviewer.</source>
        <translation>Von der prüfenden Person freigegeben.</translation>
    </message>
    <message>
        <source>Signed off by %1 on %2.</source>
        <translation>Freigegeben von %1 am %2.</translation>
    </message>
    <message>
        <source>Diary</source>
        <translation>Tagebuch</translation>
    </message>
    <message>
        <source>%1 h worn</source>
        <translation>%1 h getragen</translation>
    </message>
    <message>
        <source>not valid</source>
        <translation>ungültig</translation>
    </message>
    <message>
        <source>%1, of %2 h</source>
        <translation>%1, von %2 h</translation>
    </message>
    <message>
        <source>ddd d MMM</source>
        <translation>ddd d.M.</translation>
    </message>
    <message>
        <source>%1, %2, not reviewed</source>
        <translation>%1, %2, nicht geprüft</translation>
    </message>
    <message>
        <source>pale: a model&apos;s, not reviewed</source>
        <translation>blass: vom Modell, nicht geprüft</translation>
    </message>
    <message>
        <source>The visit has no days: %1.</source>
        <translation>Die Messperiode hat keine Tage: %1.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Bericht</translation>
    </message>
    <message>
        <source>Days as a table</source>
        <translation>Tage als Tabelle</translation>
    </message>
    <message>
        <source>Bouts and transitions as a table</source>
        <translation>Phasen und Übergänge als Tabelle</translation>
    </message>
    <message>
        <source>FHIR R4 bundle</source>
        <translation>FHIR-R4-Bundle</translation>
    </message>
    <message>
        <source>%1 h %2</source>
        <translation>%1 h %2</translation>
    </message>
    <message>
        <source>All recordings</source>
        <translation>Alle Aufnahmen</translation>
    </message>
    <message numerus="yes">
        <source>Mean of %n valid day(s)</source>
        <translation>
            <numerusform>Mittel aus %n gültigem Tag</numerusform>
            <numerusform>Mittel aus %n gültigen Tagen</numerusform>
        </translation>
    </message>
    <message>
        <source>Valid days,
mean</source>
        <translation>Gült. Tage,
Mittel</translation>
    </message>
    <message>
        <source>valid</source>
        <translation>gültig</translation>
    </message>
    <message>
        <source>Mean of the valid days</source>
        <translation>Mittel der gültigen Tage</translation>
    </message>
    <message>
        <source>From %1</source>
        <translation>Ab %1</translation>
    </message>
    <message>
        <source>This visit</source>
        <translation>Diese Messperiode</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Änderung</translation>
    </message>
    <message>
        <source>In the whole visit</source>
        <translation>In der ganzen Messperiode</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Anzahl</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>%1, under %2</source>
        <translation>%1, unter %2</translation>
    </message>
    <message>
        <source>%1, %2 or more</source>
        <translation>%1, %2 oder mehr</translation>
    </message>
    <message>
        <source>%1, %2 to %3</source>
        <translation>%1, %2 bis %3</translation>
    </message>
    <message>
        <source>Sedentary</source>
        <translation>Sedentär</translation>
    </message>
    <message>
        <source>Walking</source>
        <translation>Gehen</translation>
    </message>
    <message>
        <source>From %1 to %2</source>
        <translation>Vom %1 zum %2</translation>
    </message>
    <message>
        <source>A %1, from %2 of labels of %3.</source>
        <translation>Ein %1, aus %2 Labels von %3.</translation>
    </message>
    <message>
        <source>It learnt from simulated recordings.</source>
        <translation>Er hat aus simulierten Aufnahmen gelernt.</translation>
    </message>
    <message>
        <source>Data: %1.</source>
        <translation>Daten: %1.</translation>
    </message>
    <message>
        <source>Streams: %1.</source>
        <translation>Datenströme: %1.</translation>
    </message>
    <message>
        <source>Activities: %1.</source>
        <translation>Aktivitäten: %1.</translation>
    </message>
    <message>
        <source>It has not been evaluated.</source>
        <translation>Er wurde nicht ausgewertet.</translation>
    </message>
    <message>
        <source>Flat, retrieval alone</source>
        <translation>Flach, nur Suche</translation>
    </message>
    <message>
        <source>Flat, judged</source>
        <translation>Flach, mit Entscheider</translation>
    </message>
    <message>
        <source>Tree, retrieval alone</source>
        <translation>Baum, nur Suche</translation>
    </message>
    <message>
        <source>Tree, judged</source>
        <translation>Baum, mit Entscheider</translation>
    </message>
    <message>
        <source>Tree, judged, with memory</source>
        <translation>Baum, mit Entscheider und Gedächtnis</translation>
    </message>
    <message>
        <source>With memory, accelerometer alone</source>
        <translation>Mit Gedächtnis, nur Beschleunigung</translation>
    </message>
    <message>
        <source>With three confirmed windows</source>
        <translation>Mit drei bestätigten Fenstern</translation>
    </message>
    <message>
        <source>the published split</source>
        <translation>die veröffentlichte Aufteilung</translation>
    </message>
    <message>
        <source>test people %1</source>
        <translation>Testpersonen %1</translation>
    </message>
    <message>
        <source>each person held out in turn</source>
        <translation>jede Person der Reihe nach zurückgehalten</translation>
    </message>
    <message>
        <source>ten balanced samples of %1</source>
        <translation>zehn ausgewogene Stichproben von %1</translation>
    </message>
    <message>
        <source>mixed data sets</source>
        <translation>gemischte Datensätze</translation>
    </message>
    <message>
        <source>simulated source people, each as a stranger</source>
        <translation>simulierte Quellpersonen, jede als Fremde</translation>
    </message>
    <message>
        <source>source people, each as a stranger</source>
        <translation>Quellpersonen, jede als Fremde</translation>
    </message>
    <message>
        <source>Scores of windows in %, tree distance in steps, with 95% intervals</source>
        <translation>Werte der Fenster in %, Baumabstand in Schritten, mit 95%-Intervallen</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Lauf</translation>
    </message>
    <message>
        <source>Variant</source>
        <translation>Variante</translation>
    </message>
    <message>
        <source>Windows</source>
        <translation>Fenster</translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation>Encoder</translation>
    </message>
    <message>
        <source>Judge</source>
        <translation>Entscheider</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>Aufteilung</translation>
    </message>
    <message>
        <source>True (rows), predicted (columns)</source>
        <translation>Wahr (Zeilen), vorhergesagt (Spalten)</translation>
    </message>
    <message>
        <source>Only the study of devices can use a stored model. The others train their own.</source>
        <translation>Nur die Untersuchung der Geräte kann ein gespeichertes Modell verwenden. Die anderen trainieren eigene.</translation>
    </message>
    <message>
        <source>clips of %1 s</source>
        <translation>Clips von %1 s</translation>
    </message>
    <message>
        <source>without %1</source>
        <translation>ohne %1</translation>
    </message>
    <message>
        <source>the paper&apos;s recipe</source>
        <translation>Rezept der Veröffentlichung</translation>
    </message>
    <message>
        <source>Questions</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Invented</source>
        <translation>Erfunden</translation>
    </message>
    <message>
        <source>Missed</source>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Scores of captions, from 0 to 1 (CIDEr-D to 10)</source>
        <translation>Werte der Beschreibungen, von 0 bis 1 (CIDEr-D bis 10)</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Clips</source>
        <translation>Clips</translation>
    </message>
    <message>
        <source>%1 natural</source>
        <translation>%1 natürliche</translation>
    </message>
    <message>
        <source>%1 reordered</source>
        <translation>%1 umgestellte</translation>
    </message>
    <message>
        <source>%1, low</source>
        <translation>%1, unten</translation>
    </message>
    <message>
        <source>%1, high</source>
        <translation>%1, oben</translation>
    </message>
    <message>
        <source>Name the file with .csv, .svg or .tex at its end.</source>
        <translation>Lassen Sie den Dateinamen auf .csv, .svg oder .tex enden.</translation>
    </message>
    <message>
        <source>These anchors would need a drift of %1%. One of them marks two different moments.</source>
        <translation>Diese Anker bräuchten eine Drift von %1%. Einer von ihnen markiert zwei verschiedene Momente.</translation>
    </message>
    <message>
        <source>offset %1 s, drift %2 ppm</source>
        <translation>Versatz %1 s, Drift %2 ppm</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is not a time zone. Give a name such as Europe/Berlin or an offset such as +01:00.</source>
        <translation>„%1“ ist keine Zeitzone. Geben Sie einen Namen wie Europe/Berlin oder einen Versatz wie +01:00 an.</translation>
    </message>
    <message>
        <source>%1 d</source>
        <translation>%1 d</translation>
    </message>
    <message>
        <source>%1 d %2 h</source>
        <translation>%1 d %2 h</translation>
    </message>
    <message>
        <source>%1 min %2 s</source>
        <translation>%1 min %2 s</translation>
    </message>
    <message>
        <source>no placement</source>
        <translation>kein Trageort</translation>
    </message>
    <message>
        <source>%1, %2 IMU channels, %3</source>
        <translation>%1, %2 IMU-Kanäle, %3</translation>
    </message>
    <message>
        <source>%1, %2 CSI subcarriers, %3</source>
        <translation>%1, %2 CSI-Unterträger, %3</translation>
    </message>
    <message>
        <source>%1, without gravity</source>
        <translation>%1, ohne Schwerkraft</translation>
    </message>
    <message>
        <source>%1 Hz measured, %2 Hz nominal</source>
        <translation>%1 Hz gemessen, %2 Hz nominell</translation>
    </message>
    <message>
        <source>%1 Hz assumed</source>
        <translation>%1 Hz angenommen</translation>
    </message>
    <message>
        <source>%1 Hz</source>
        <translation>%1 Hz</translation>
    </message>
    <message>
        <source>Simulating</source>
        <translation>Wird simuliert</translation>
    </message>
    <message>
        <source>Compression failed: %1</source>
        <translation>Komprimierung fehlgeschlagen: %1</translation>
    </message>
    <message>
        <source>a block does not match its checksum</source>
        <translation>die Prüfsumme eines Blocks stimmt nicht</translation>
    </message>
    <message>
        <source>A recording needs a person.</source>
        <translation>Eine Aufnahme braucht eine Person.</translation>
    </message>
    <message>
        <source>simulated: %1</source>
        <translation>simuliert: %1</translation>
    </message>
    <message>
        <source>The study has no recording named &quot;%1&quot;.</source>
        <translation>Die Studie hat keine Aufnahme namens „%1“.</translation>
    </message>
    <message>
        <source>A recording needs a name.</source>
        <translation>Eine Aufnahme braucht einen Namen.</translation>
    </message>
    <message>
        <source>Another recording is already named &quot;%1&quot;.</source>
        <translation>Eine andere Aufnahme heißt schon „%1“.</translation>
    </message>
    <message>
        <source>An instruction can have at most %1 characters.</source>
        <translation>Eine Anweisung darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A decision can have at most %1 features of each placement.</source>
        <translation>Eine Entscheidung kann je Trageort höchstens %1 Merkmale haben.</translation>
    </message>
    <message>
        <source>The person is erased, but another program is reading the study, so its log still holds old pages. Close that program.</source>
        <translation>Die Person ist gelöscht, aber ein anderes Programm liest die Studie, sodass ihr Protokoll noch alte Seiten enthält. Schließen Sie dieses Programm.</translation>
    </message>
    <message>
        <source>The study has no person &quot;%1&quot;.</source>
        <translation>Die Studie hat keine Person „%1“.</translation>
    </message>
    <message>
        <source>Cannot erase the person from %1.</source>
        <translation>Die Person lässt sich nicht aus %1 löschen.</translation>
    </message>
    <message>
        <source>%1 in %2, %3</source>
        <translation>%1 in %2, %3</translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation>Rückgängig: %1</translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation>Wiederholen: %1</translation>
    </message>
    <message>
        <source>&quot;%1&quot; can no longer be taken back or repeated: another window, command or job has changed the same data since.</source>
        <translation>„%1“ lässt sich nicht mehr zurücknehmen oder wiederholen: Ein anderes Fenster, ein Befehl oder ein Auftrag hat dieselben Daten seither geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s)</source>
        <translation>
            <numerusform>%Ln Label</numerusform>
            <numerusform>%Ln Labels</numerusform>
        </translation>
    </message>
    <message>
        <source>Nothing new was imported.</source>
        <translation>Es wurde nichts Neues importiert.</translation>
    </message>
    <message>
        <source>Imported %1.</source>
        <translation>%1 importiert.</translation>
    </message>
    <message>
        <source>Imported %1 (%2) with %3 samples and %4.</source>
        <translation>%1 (%2) mit %3 Messwerten und %4 importiert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln recording(s)</source>
        <translation>
            <numerusform>%Ln Aufnahme</numerusform>
            <numerusform>%Ln Aufnahmen</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot write to the study %1: %2</source>
        <translation>In die Studie %1 lässt sich nicht schreiben: %2</translation>
    </message>
    <message>
        <source>Further notes are left out.</source>
        <translation>Weitere Hinweise sind ausgelassen.</translation>
    </message>
    <message>
        <source>Another recording is named &quot;%1&quot;, so the new one is &quot;%2&quot;.</source>
        <translation>Eine andere Aufnahme heißt „%1“, daher heißt die neue „%2“.</translation>
    </message>
    <message>
        <source>Where another person already has their number, those of %1 are named %1-NUMBER.</source>
        <translation>Wo eine andere Person ihre Nummer schon hat, heißen die von %1 %1-NUMMER.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln imported label(s) gave way to labels made in Kinescribe.</source>
        <translation>
            <numerusform>%Ln importiertes Label wich Labels aus Kinescribe.</numerusform>
            <numerusform>%Ln importierte Labels wichen Labels aus Kinescribe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The recording has a tier &quot;%1&quot; of another kind. Remove it first.</source>
        <translation>Die Aufnahme hat eine Spur „%1“ anderer Art. Entfernen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>Marks in the tier &quot;%1&quot;: %2.</source>
        <translation>Markierungen in der Spur „%1“: %2.</translation>
    </message>
    <message>
        <source>Cannot write to the study %1.</source>
        <translation>In die Studie %1 lässt sich nicht schreiben.</translation>
    </message>
    <message numerus="yes">
        <source>Skipped %Ln recording(s) already in the study, such as &quot;%1&quot;.</source>
        <translation>
            <numerusform>%Ln Aufnahme übersprungen, die schon in der Studie ist: „%1“.</numerusform>
            <numerusform>%Ln Aufnahmen übersprungen, die schon in der Studie sind, etwa „%1“.</numerusform>
        </translation>
    </message>
    <message>
        <source>The activities do not form a tree.</source>
        <translation>Die Aktivitäten bilden keinen Baum.</translation>
    </message>
    <message>
        <source>Labels overlap in %1.</source>
        <translation>In %1 überlappen sich Labels.</translation>
    </message>
    <message>
        <source>study.db: rows of %1 point to rows that are missing.</source>
        <translation>study.db: Zeilen von %1 verweisen auf fehlende Zeilen.</translation>
    </message>
    <message>
        <source>The file of the model %1 is missing.</source>
        <translation>Die Datei des Modells %1 fehlt.</translation>
    </message>
    <message>
        <source>The study.db of %1 is damaged (%2).</source>
        <translation>Die study.db von %1 ist beschädigt (%2).</translation>
    </message>
    <message>
        <source>There is no episode %1. Classifying again renews a person&apos;s episodes.</source>
        <translation>Es gibt keine Episode %1. Erneutes Klassifizieren erneuert die Episoden einer Person.</translation>
    </message>
    <message>
        <source>A group needs at least two activities, of which neither holds the other.</source>
        <translation>Eine Gruppe braucht mindestens zwei Aktivitäten, von denen keine die andere enthält.</translation>
    </message>
    <message>
        <source>Choose another activity to merge into.</source>
        <translation>Wählen Sie eine andere Aktivität als Ziel.</translation>
    </message>
    <message>
        <source>An activity&apos;s name can have at most %1 characters.</source>
        <translation>Der Name einer Aktivität darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>There already is an activity named &quot;%1&quot;.</source>
        <translation>Es gibt schon eine Aktivität namens „%1“.</translation>
    </message>
    <message>
        <source>An activity cannot be moved into itself.</source>
        <translation>Eine Aktivität lässt sich nicht in sich selbst verschieben.</translation>
    </message>
    <message numerus="yes">
        <source>&quot;%1&quot; is used by %n label(s). Relabel or delete those first.</source>
        <translation>
            <numerusform>„%1“ wird von %n Label verwendet. Ändern oder löschen Sie es zuerst.</numerusform>
            <numerusform>„%1“ wird von %n Labels verwendet. Ändern oder löschen Sie diese zuerst.</numerusform>
        </translation>
    </message>
    <message>
        <source>The study has no %1 named &quot;%2&quot;. %3</source>
        <translation>Die Studie hat keinen %1 namens „%2“. %3</translation>
    </message>
    <message>
        <source>Train one first.</source>
        <translation>Trainieren Sie zuerst einen.</translation>
    </message>
    <message>
        <source>It has: %1.</source>
        <translation>Sie hat: %1.</translation>
    </message>
    <message>
        <source>A model needs a name.</source>
        <translation>Ein Modell braucht einen Namen.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; names a model of the other kind. Choose another name.</source>
        <translation>„%1“ ist ein Modell der anderen Art. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Store the model &quot;%1&quot;</source>
        <translation>Modell „%1“ speichern</translation>
    </message>
    <message>
        <source>%1 (simulated)</source>
        <translation>%1 (simuliert)</translation>
    </message>
    <message>
        <source>A caption can have at most %1 characters.</source>
        <translation>Eine Beschreibung darf höchstens %1 Zeichen haben.</translation>
    </message>
    <message>
        <source>A caption must lie within its recording.</source>
        <translation>Eine Beschreibung muss innerhalb ihrer Aufnahme liegen.</translation>
    </message>
    <message>
        <source>That overlaps the written caption &quot;%1&quot;. Change or remove it first.</source>
        <translation>Das überlappt die geschriebene Beschreibung „%1“. Ändern oder entfernen Sie sie zuerst.</translation>
    </message>
    <message>
        <source>The signal of &quot;%1&quot; is missing or damaged (signals/%2: %3). Its labels are safe.</source>
        <translation>Das Signal von „%1“ fehlt oder ist beschädigt (signals/%2: %3). Die Labels sind sicher.</translation>
    </message>
    <message>
        <source>not a signal file of this version</source>
        <translation>keine Signaldatei dieser Version</translation>
    </message>
    <message>
        <source>a stream is missing</source>
        <translation>ein Datenstrom fehlt</translation>
    </message>
    <message>
        <source>a block is missing</source>
        <translation>ein Block fehlt</translation>
    </message>
    <message>
        <source>A signal needs at least two samples.</source>
        <translation>Ein Signal braucht mindestens zwei Messwerte.</translation>
    </message>
    <message>
        <source>A stream can have at most %1 channels.</source>
        <translation>Ein Datenstrom kann höchstens %1 Kanäle haben.</translation>
    </message>
    <message>
        <source>A recording can have at most %1 streams.</source>
        <translation>Eine Aufnahme kann höchstens %1 Datenströme haben.</translation>
    </message>
    <message>
        <source>No sensor samples at %1 Hz.</source>
        <translation>Kein Sensor tastet mit %1 Hz ab.</translation>
    </message>
    <message>
        <source>The time does not increase from the sample before.</source>
        <translation>Die Zeit steigt gegenüber dem vorigen Messwert nicht an.</translation>
    </message>
    <message>
        <source>A recording can span at most %1 days. Check the time and its unit.</source>
        <translation>Eine Aufnahme kann höchstens %1 Tage umfassen. Prüfen Sie die Zeit und ihre Einheit.</translation>
    </message>
    <message>
        <source>A value is beyond ±%1, which no sensor measures.</source>
        <translation>Ein Wert liegt jenseits von ±%1, was kein Sensor misst.</translation>
    </message>
    <message>
        <source>There are no samples.</source>
        <translation>Es gibt keine Messwerte.</translation>
    </message>
    <message>
        <source>%1 is not a study: there is no study.db in it.</source>
        <translation>%1 ist keine Studie: Darin liegt keine study.db.</translation>
    </message>
    <message>
        <source>%1 is not a study: its study.db belongs to another program.</source>
        <translation>%1 ist keine Studie: Die study.db gehört einem anderen Programm.</translation>
    </message>
    <message>
        <source>The study.db of %1 is empty.</source>
        <translation>Die study.db von %1 ist leer.</translation>
    </message>
    <message>
        <source>%1 was saved by a newer Kinescribe (study format %2; this version reads up to %3). Update Kinescribe to open it. The study was not changed.</source>
        <translation>%1 wurde von einem neueren Kinescribe gespeichert (Studienformat %2; diese Version liest bis %3). Aktualisieren Sie Kinescribe zum Öffnen. Die Studie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Cannot open the study %1: %2</source>
        <translation>Die Studie %1 lässt sich nicht öffnen: %2</translation>
    </message>
    <message>
        <source>Updating the study&apos;s format would break links between its rows. It was not changed.</source>
        <translation>Das Aktualisieren des Studienformats würde Verknüpfungen zwischen Zeilen zerstören. Die Studie wurde nicht verändert.</translation>
    </message>
    <message>
        <source>Restore the backup %1</source>
        <translation>Sicherung %1 wiederherstellen</translation>
    </message>
    <message>
        <source>The study is read-only. Copy its folder to a place where you may write, and open the copy.</source>
        <translation>Die Studie ist schreibgeschützt. Kopieren Sie ihren Ordner an einen beschreibbaren Ort, und öffnen Sie die Kopie.</translation>
    </message>
    <message>
        <source>A tier needs a name, of at most 200 characters.</source>
        <translation>Eine Spur braucht einen Namen von höchstens 200 Zeichen.</translation>
    </message>
    <message>
        <source>There already is a tier &quot;%1&quot;.</source>
        <translation>Es gibt schon eine Spur „%1“.</translation>
    </message>
    <message>
        <source>A recording can have at most %1 tiers.</source>
        <translation>Eine Aufnahme kann höchstens %1 Spuren haben.</translation>
    </message>
    <message>
        <source> s</source>
        <translation> s</translation>
    </message>
    <message>
        <source>Select at most ten minutes around a shake or a jump.</source>
        <translation>Wählen Sie höchstens zehn Minuten um ein Schütteln oder einen Sprung.</translation>
    </message>
    <message>
        <source>Play this stretch once, so that the video&apos;s movement is known.</source>
        <translation>Spielen Sie diesen Abschnitt einmal ab, damit die Bewegung im Video bekannt ist.</translation>
    </message>
    <message>
        <source>Align: %1</source>
        <translation>Ausrichten: %1</translation>
    </message>
    <message>
        <source>There is nothing to align: the recording has one stream and no video.</source>
        <translation>Es gibt nichts auszurichten: Die Aufnahme hat einen Datenstrom und kein Video.</translation>
    </message>
    <message>
        <source>Align streams and video</source>
        <translation>Datenströme und Video ausrichten</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>Anwenden</translation>
    </message>
    <message>
        <source>Say where one moment shows in the source and in the first stream (%1). One anchor gives the offset, and a second one far away the drift. The files stay as they are.</source>
        <translation>Geben Sie an, wo ein Moment in der Quelle und im ersten Datenstrom (%1) erscheint. Ein Anker ergibt den Versatz, ein zweiter, weit entfernter die Drift. Die Dateien bleiben unverändert.</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>Quelle</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>Video</translation>
    </message>
    <message>
        <source>&amp;Source</source>
        <translation>&amp;Quelle</translation>
    </message>
    <message>
        <source>&amp;Now shown at</source>
        <translation>&amp;Jetzt gezeigt bei</translation>
    </message>
    <message>
        <source>&amp;Belongs at</source>
        <translation>&amp;Gehört nach</translation>
    </message>
    <message>
        <source>Propose by correlation</source>
        <translation>Per Korrelation vorschlagen</translation>
    </message>
    <message>
        <source>Forget the earlier anchors</source>
        <translation>Frühere Anker vergessen</translation>
    </message>
    <message>
        <source>Anchors so far: %1; %2.</source>
        <translation>Bisherige Anker: %1; %2.</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Fortschritt</translation>
    </message>
    <message>
        <source>History</source>
        <translation>Verlauf</translation>
    </message>
    <message>
        <source>&amp;Recordings</source>
        <translation>&amp;Aufnahmen</translation>
    </message>
    <message>
        <source>Ctrl+A chooses all.</source>
        <translation>Strg+A wählt alle.</translation>
    </message>
    <message>
        <source>Choose at least one recording.</source>
        <translation>Wählen Sie mindestens eine Aufnahme.</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportieren</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>&amp;Format</translation>
    </message>
    <message>
        <source>&amp;Tier</source>
        <translation>&amp;Spur</translation>
    </message>
    <message>
        <source>Export %1</source>
        <translation>%1 exportieren</translation>
    </message>
    <message>
        <source>Wrote %1.</source>
        <translation>%1 wurde geschrieben.</translation>
    </message>
    <message>
        <source>Name a new folder</source>
        <translation>Neuen Ordner benennen</translation>
    </message>
    <message>
        <source>Hand out recordings</source>
        <translation>Aufnahmen verteilen</translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation>Ordner wählen…</translation>
    </message>
    <message>
        <source>They become a new study with your activities, and without your labels. It holds the signals, the people&apos;s codes and the dates.</source>
        <translation>Sie werden zu einer neuen Studie mit Ihren Aktivitäten und ohne Ihre Labels. Diese enthält die Signale, die Codes der Personen und die Daten.</translation>
    </message>
    <message>
        <source>Name the new study&apos;s folder</source>
        <translation>Ordner der neuen Studie benennen</translation>
    </message>
    <message>
        <source>Merge labels back</source>
        <translation>Labels zurückführen</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Zusammenführen</translation>
    </message>
    <message>
        <source>&amp;Annotator</source>
        <translation>&amp;Annotiert von</translation>
    </message>
    <message>
        <source>Their labels become tiers under this name, in place of earlier ones of that name. Yours stay as they are.</source>
        <translation>Ihre Labels werden zu Spuren unter diesem Namen und ersetzen frühere dieses Namens. Ihre eigenen bleiben unverändert.</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Ihr Name</translation>
    </message>
    <message>
        <source>&amp;Name</source>
        <translation>&amp;Name</translation>
    </message>
    <message>
        <source>It goes on your tiers, and into the history of changes.</source>
        <translation>Er steht an Ihren Spuren und im Verlauf der Änderungen.</translation>
    </message>
    <message>
        <source>Open a study&apos;s folder</source>
        <translation>Ordner einer Studie öffnen</translation>
    </message>
    <message>
        <source>Finds</source>
        <translation>Funde</translation>
    </message>
    <message>
        <source>Select a stretch and find more like it, or check the labels against each other.</source>
        <translation>Wählen Sie einen Abschnitt und finden Sie ähnliche, oder prüfen Sie die Labels gegeneinander.</translation>
    </message>
    <message>
        <source>Find more like this</source>
        <translation>Ähnliche finden</translation>
    </message>
    <message>
        <source>Check my labels</source>
        <translation>Meine Labels prüfen</translation>
    </message>
    <message>
        <source>Found: %1</source>
        <translation>Gefunden: %1</translation>
    </message>
    <message>
        <source>Doubt</source>
        <translation>Zweifel</translation>
    </message>
    <message>
        <source>Likeness</source>
        <translation>Ähnlichkeit</translation>
    </message>
    <message>
        <source>%1, but %2 of its neighbours are %3</source>
        <translation>%1, aber %2 der Nachbarn sind %3</translation>
    </message>
    <message>
        <source>Label segments (%1) as &quot;%2&quot;</source>
        <translation>Segmente (%1) als „%2“ labeln</translation>
    </message>
    <message>
        <source>Queue</source>
        <translation>Warteschlange</translation>
    </message>
    <message>
        <source>No suggestions wait. Models › Classify makes them for unlabelled time.</source>
        <translation>Es warten keine Vorschläge. Modelle › Klassifizieren erzeugt sie für ungelabelte Zeit.</translation>
    </message>
    <message>
        <source>Suggestion</source>
        <translation>Vorschlag</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>Konfidenz</translation>
    </message>
    <message>
        <source>its activity was split</source>
        <translation>die Aktivität wurde geteilt</translation>
    </message>
    <message>
        <source>%1, the captioner disagrees</source>
        <translation>%1, der Beschreiber widerspricht</translation>
    </message>
    <message>
        <source>Waiting: %1. To correct one, label it.</source>
        <translation>Wartend: %1. Zum Korrigieren labeln Sie einen.</translation>
    </message>
    <message>
        <source>Reject the suggestion</source>
        <translation>Vorschlag ablehnen</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Anfang</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Label</translation>
    </message>
    <message>
        <source>Segments</source>
        <translation>Segmente</translation>
    </message>
    <message>
        <source>No segments to show.</source>
        <translation>Keine Segmente zu zeigen.</translation>
    </message>
    <message>
        <source>Filter by name or group, or by seconds: &lt;2, &gt;60</source>
        <translation>Nach Name, Gruppe oder Sekunden filtern: &lt;2, &gt;60</translation>
    </message>
    <message>
        <source>Relabel…</source>
        <translation>Umlabeln…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>%1: %2 of %3</source>
        <translation>%1: %2 von %3</translation>
    </message>
    <message>
        <source>Delete segments (%1)</source>
        <translation>Segmente löschen (%1)</translation>
    </message>
    <message>
        <source>Nothing yet.</source>
        <translation>Noch nichts.</translation>
    </message>
    <message>
        <source>Team</source>
        <translation>Team</translation>
    </message>
    <message>
        <source>Nothing to compare. Hand out recordings and merge the labels back, or add a tier.</source>
        <translation>Nichts zu vergleichen. Verteilen Sie Aufnahmen und führen Sie die Labels zurück, oder fügen Sie eine Spur hinzu.</translation>
    </message>
    <message>
        <source>First tier</source>
        <translation>Erste Spur</translation>
    </message>
    <message>
        <source>Second tier</source>
        <translation>Zweite Spur</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Was gezeigt wird</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>Übereinstimmung</translation>
    </message>
    <message>
        <source>Disagreements</source>
        <translation>Abweichungen</translation>
    </message>
    <message>
        <source>To settle: %1</source>
        <translation>Zu klären: %1</translation>
    </message>
    <message>
        <source>no label</source>
        <translation>kein Label</translation>
    </message>
    <message>
        <source>Settle as &quot;%1&quot;</source>
        <translation>Als „%1“ klären</translation>
    </message>
    <message>
        <source>Label all agreed time</source>
        <translation>Alle übereinstimmende Zeit labeln</translation>
    </message>
    <message>
        <source>Link a video</source>
        <translation>Video verknüpfen</translation>
    </message>
    <message>
        <source>Link the video %1</source>
        <translation>Video %1 verknüpfen</translation>
    </message>
    <message>
        <source>%1 is missing. Find it with File › Link a video; its alignment and your labels are kept.</source>
        <translation>%1 fehlt. Suchen Sie es mit Datei › Video verknüpfen; die Ausrichtung und Ihre Labels bleiben erhalten.</translation>
    </message>
    <message>
        <source>Cannot play %1: %2</source>
        <translation>%1 lässt sich nicht abspielen: %2</translation>
    </message>
    <message>
        <source>No video. File › Link a video adds one.</source>
        <translation>Kein Video. Datei › Video verknüpfen fügt eines hinzu.</translation>
    </message>
    <message>
        <source>The video does not cover this moment.</source>
        <translation>Das Video deckt diesen Moment nicht ab.</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>Referenz</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Vorhersage</translation>
    </message>
    <message>
        <source>Reference and prediction</source>
        <translation>Referenz und Vorhersage</translation>
    </message>
    <message>
        <source>Point at a predicted word to see where the decoder looked. Click the signal to open it.</source>
        <translation>Zeigen Sie auf ein vorhergesagtes Wort, um zu sehen, wohin der Decoder schaute. Ein Klick auf das Signal öffnet es.</translation>
    </message>
    <message>
        <source>Shaded: the attention for &quot;%1&quot;.</source>
        <translation>Schattiert: die Aufmerksamkeit für „%1“.</translation>
    </message>
    <message>
        <source>Evaluation</source>
        <translation>Auswertung</translation>
    </message>
    <message>
        <source>Evaluate a captioner with Models › Evaluate.</source>
        <translation>Werten Sie einen Beschreiber mit Modelle › Auswerten aus.</translation>
    </message>
    <message>
        <source>No evaluation</source>
        <translation>Keine Auswertung</translation>
    </message>
    <message>
        <source>Natural</source>
        <translation>Natürlich</translation>
    </message>
    <message>
        <source>Reordered</source>
        <translation>Umgestellt</translation>
    </message>
    <message>
        <source>Run %1: %2</source>
        <translation>Lauf %1: %2</translation>
    </message>
    <message>
        <source>Simulated: BLEU-4 %1, invented %2%, missed %3%</source>
        <translation>Simuliert: BLEU-4 %1, erfunden %2%, verpasst %3%</translation>
    </message>
    <message>
        <source>BLEU-4 %1, invented %2%, missed %3%</source>
        <translation>BLEU-4 %1, erfunden %2%, verpasst %3%</translation>
    </message>
    <message>
        <source>right</source>
        <translation>richtig</translation>
    </message>
    <message>
        <source>At character %1: %2</source>
        <translation>Bei Zeichen %1: %2</translation>
    </message>
    <message>
        <source>Give three: seconds, minutes, hours.</source>
        <translation>Geben Sie drei an: Sekunden, Minuten, Stunden.</translation>
    </message>
    <message>
        <source>Give four: morning, afternoon, evening, night.</source>
        <translation>Geben Sie vier an: Morgen, Nachmittag, Abend, Nacht.</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Tense</source>
        <translation>Zeitform</translation>
    </message>
    <message>
        <source>The phrase of each activity</source>
        <translation>Die Wendung jeder Aktivität</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>Vorschau</translation>
    </message>
    <message>
        <source>More words</source>
        <translation>Weitere Wörter</translation>
    </message>
    <message>
        <source>Another language</source>
        <translation>Andere Sprache</translation>
    </message>
    <message>
        <source>Replaces the template and the phrases with a language&apos;s ready ones</source>
        <translation>Ersetzt Vorlage und Wendungen durch die fertigen einer Sprache</translation>
    </message>
    <message>
        <source>Present</source>
        <translation>Gegenwart</translation>
    </message>
    <message>
        <source>Past</source>
        <translation>Vergangenheit</translation>
    </message>
    <message>
        <source>Change the captions&apos; language</source>
        <translation>Sprache der Beschreibungen ändern</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Subjekt</translation>
    </message>
    <message>
        <source>Each action</source>
        <translation>Jede Handlung</translation>
    </message>
    <message>
        <source>Between actions</source>
        <translation>Zwischen Handlungen</translation>
    </message>
    <message>
        <source>Before the last</source>
        <translation>Vor der letzten</translation>
    </message>
    <message>
        <source>Units</source>
        <translation>Einheiten</translation>
    </message>
    <message>
        <source>Parts of the day</source>
        <translation>Tageszeiten</translation>
    </message>
    <message>
        <source>Import a caption template</source>
        <translation>Beschreibungsvorlage importieren</translation>
    </message>
    <message>
        <source>Import a template</source>
        <translation>Vorlage importieren</translation>
    </message>
    <message>
        <source>template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>JSON (*.json)</source>
        <translation>JSON (*.json)</translation>
    </message>
    <message>
        <source>Reword the sentence</source>
        <translation>Satz umformulieren</translation>
    </message>
    <message>
        <source>Inherited from &quot;%1&quot;.</source>
        <translation>Geerbt von „%1“.</translation>
    </message>
    <message>
        <source>&quot;%1&quot; is told in the same words.</source>
        <translation>„%1“ wird mit denselben Worten erzählt.</translation>
    </message>
    <message>
        <source>Write variants as a | b, tenses as {sits/sat}, and slots as [for {duration}], [at {time}], {daytime} or {activity}.</source>
        <translation>Schreiben Sie Varianten als a | b, Zeitformen als {sitzt/saß} und Platzhalter als [für {duration}], [um {time}], {daytime} oder {activity}.</translation>
    </message>
    <message>
        <source>Activity %1</source>
        <translation>Aktivität %1</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Datei</translation>
    </message>
    <message>
        <source>&amp;New study…</source>
        <translation>&amp;Neue Studie…</translation>
    </message>
    <message>
        <source>&amp;Open study…</source>
        <translation>&amp;Studie öffnen…</translation>
    </message>
    <message>
        <source>Open the &amp;sample study</source>
        <translation>Bei&amp;spielstudie öffnen</translation>
    </message>
    <message>
        <source>&amp;Import…</source>
        <translation>&amp;Importieren…</translation>
    </message>
    <message>
        <source>&amp;Get a public data set…</source>
        <translation>&amp;Öffentlichen Datensatz holen…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportieren…</translation>
    </message>
    <message>
        <source>Recording &amp;properties…</source>
        <translation>&amp;Eigenschaften der Aufnahme…</translation>
    </message>
    <message>
        <source>Link a &amp;video…</source>
        <translation>&amp;Video verknüpfen…</translation>
    </message>
    <message>
        <source>&amp;Align streams and video…</source>
        <translation>D&amp;atenströme und Video ausrichten…</translation>
    </message>
    <message>
        <source>Align…</source>
        <translation>Ausrichten…</translation>
    </message>
    <message>
        <source>&amp;Remove recording</source>
        <translation>Aufnahme entfe&amp;rnen</translation>
    </message>
    <message>
        <source>&amp;Close study</source>
        <translation>Studie s&amp;chließen</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Beenden</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Bearbeiten</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Rückgängig</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>Wiede&amp;rholen</translation>
    </message>
    <message>
        <source>Select &amp;all in view</source>
        <translation>&amp;Alles Sichtbare auswählen</translation>
    </message>
    <message>
        <source>Select &amp;nothing</source>
        <translation>&amp;Nichts auswählen</translation>
    </message>
    <message>
        <source>&amp;Label the selection</source>
        <translation>Auswah&amp;l labeln</translation>
    </message>
    <message>
        <source>&amp;Delete label</source>
        <translation>&amp;Label löschen</translation>
    </message>
    <message>
        <source>&amp;Fix the window&apos;s label…</source>
        <translation>Label des &amp;Fensters berichtigen…</translation>
    </message>
    <message>
        <source>&amp;Write or correct a caption…</source>
        <translation>&amp;Beschreibung schreiben oder korrigieren…</translation>
    </message>
    <message>
        <source>Write or correct…</source>
        <translation>Schreiben…</translation>
    </message>
    <message>
        <source>&amp;Keys…</source>
        <translation>&amp;Tasten…</translation>
    </message>
    <message>
        <source>Find a &amp;command…</source>
        <translation>Befehl su&amp;chen…</translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <translation>&amp;Labeln</translation>
    </message>
    <message>
        <source>Start or end &amp;marking</source>
        <translation>&amp;Markieren beginnen oder beenden</translation>
    </message>
    <message>
        <source>Chain the &amp;next segment</source>
        <translation>&amp;Nächstes Segment anschließen</translation>
    </message>
    <message>
        <source>Label by &amp;typing…</source>
        <translation>Durch &amp;Tippen labeln…</translation>
    </message>
    <message>
        <source>&amp;Split at the playhead</source>
        <translation>An der Ab&amp;spielmarke teilen</translation>
    </message>
    <message>
        <source>&amp;Join with the next</source>
        <translation>&amp;Mit dem nächsten verbinden</translation>
    </message>
    <message>
        <source>Start earlier</source>
        <translation>Früher beginnen</translation>
    </message>
    <message>
        <source>Start later</source>
        <translation>Später beginnen</translation>
    </message>
    <message>
        <source>End earlier</source>
        <translation>Früher enden</translation>
    </message>
    <message>
        <source>End later</source>
        <translation>Später enden</translation>
    </message>
    <message>
        <source>Snap both edges to changes</source>
        <translation>Beide Ränder an Änderungen einrasten</translation>
    </message>
    <message>
        <source>Snap dragged &amp;edges</source>
        <translation>G&amp;ezogene Ränder einrasten</translation>
    </message>
    <message>
        <source>&amp;Review</source>
        <translation>&amp;Prüfen</translation>
    </message>
    <message>
        <source>&amp;Most doubtful suggestion</source>
        <translation>&amp;Unsicherster Vorschlag</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>Nächster</translation>
    </message>
    <message>
        <source>&amp;Accept the suggestion</source>
        <translation>Vorschl&amp;ag annehmen</translation>
    </message>
    <message>
        <source>Accept</source>
        <translation>Annehmen</translation>
    </message>
    <message>
        <source>&amp;Reject the suggestion</source>
        <translation>Vo&amp;rschlag ablehnen</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>Ablehnen</translation>
    </message>
    <message>
        <source>Accept all</source>
        <translation>Alle annehmen</translation>
    </message>
    <message>
        <source>&amp;Find more like this</source>
        <translation>Ähnliche &amp;finden</translation>
    </message>
    <message>
        <source>More like this</source>
        <translation>Ähnliche</translation>
    </message>
    <message>
        <source>&amp;Check my labels</source>
        <translation>&amp;Meine Labels prüfen</translation>
    </message>
    <message>
        <source>Label the chosen finds…</source>
        <translation>Gewählte Funde labeln…</translation>
    </message>
    <message>
        <source>Label…</source>
        <translation>Labeln…</translation>
    </message>
    <message>
        <source>Add a &amp;tier…</source>
        <translation>&amp;Spur hinzufügen…</translation>
    </message>
    <message>
        <source>Remove the tier</source>
        <translation>Spur entfernen</translation>
    </message>
    <message>
        <source>Tier above</source>
        <translation>Spur darüber</translation>
    </message>
    <message>
        <source>Tier below</source>
        <translation>Spur darunter</translation>
    </message>
    <message>
        <source>Your &amp;name…</source>
        <translation>Ihr &amp;Name…</translation>
    </message>
    <message>
        <source>&amp;Hand out recordings…</source>
        <translation>Aufna&amp;hmen verteilen…</translation>
    </message>
    <message>
        <source>Hand out…</source>
        <translation>Verteilen…</translation>
    </message>
    <message>
        <source>Merge labels &amp;back…</source>
        <translation>La&amp;bels zurückführen…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Zurückführen…</translation>
    </message>
    <message>
        <source>Next &amp;disagreement of annotators</source>
        <translation>Nächste Abweichung &amp;der Annotierenden</translation>
    </message>
    <message>
        <source>Settle by the first tier</source>
        <translation>Nach der ersten Spur klären</translation>
    </message>
    <message>
        <source>First is right</source>
        <translation>Erste stimmt</translation>
    </message>
    <message>
        <source>Settle by the second tier</source>
        <translation>Nach der zweiten Spur klären</translation>
    </message>
    <message>
        <source>Second is right</source>
        <translation>Zweite stimmt</translation>
    </message>
    <message>
        <source>Adopt agreed</source>
        <translation>Gleiches übernehmen</translation>
    </message>
    <message>
        <source>&amp;Activities</source>
        <translation>A&amp;ktivitäten</translation>
    </message>
    <message>
        <source>Add activity</source>
        <translation>Aktivität hinzufügen</translation>
    </message>
    <message>
        <source>Add activity inside</source>
        <translation>Aktivität darin hinzufügen</translation>
    </message>
    <message>
        <source>Rename activity…</source>
        <translation>Aktivität umbenennen…</translation>
    </message>
    <message>
        <source>Merge activity…</source>
        <translation>Aktivität zusammenführen…</translation>
    </message>
    <message>
        <source>Split activity…</source>
        <translation>Aktivität teilen…</translation>
    </message>
    <message>
        <source>Remove activity</source>
        <translation>Aktivität entfernen</translation>
    </message>
    <message>
        <source>Move activity up</source>
        <translation>Aktivität nach oben</translation>
    </message>
    <message>
        <source>Move activity down</source>
        <translation>Aktivität nach unten</translation>
    </message>
    <message>
        <source>Move activity into the one above</source>
        <translation>Aktivität in die darüber verschieben</translation>
    </message>
    <message>
        <source>Move activity out of its group</source>
        <translation>Aktivität aus ihrer Gruppe nehmen</translation>
    </message>
    <message>
        <source>&amp;Group the matrix&apos;s selection…</source>
        <translation>Auswahl der Matrix &amp;gruppieren…</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Gruppieren</translation>
    </message>
    <message>
        <source>&amp;Propose a tree…</source>
        <translation>&amp;Baum vorschlagen…</translation>
    </message>
    <message>
        <source>&amp;Versions…</source>
        <translation>&amp;Versionen…</translation>
    </message>
    <message>
        <source>&amp;Import a tree…</source>
        <translation>Baum &amp;importieren…</translation>
    </message>
    <message>
        <source>&amp;Export the tree…</source>
        <translation>Baum &amp;exportieren…</translation>
    </message>
    <message>
        <source>Import a caption &amp;template…</source>
        <translation>Beschreibungsvorlage impor&amp;tieren…</translation>
    </message>
    <message>
        <source>Import…</source>
        <translation>Importieren…</translation>
    </message>
    <message>
        <source>Export the caption template…</source>
        <translation>Beschreibungsvorlage exportieren…</translation>
    </message>
    <message>
        <source>&amp;Diary</source>
        <translation>&amp;Tagebuch</translation>
    </message>
    <message>
        <source>&amp;Previous day</source>
        <translation>&amp;Voriger Tag</translation>
    </message>
    <message>
        <source>&amp;Next day</source>
        <translation>&amp;Nächster Tag</translation>
    </message>
    <message>
        <source>&amp;Ask the diary</source>
        <translation>D&amp;as Tagebuch fragen</translation>
    </message>
    <message>
        <source>&amp;Confirm the selection</source>
        <translation>&amp;Auswahl bestätigen</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bestätigen</translation>
    </message>
    <message>
        <source>C&amp;orrect the selection…</source>
        <translation>Auswahl k&amp;orrigieren…</translation>
    </message>
    <message>
        <source>Correct…</source>
        <translation>Korrigieren…</translation>
    </message>
    <message>
        <source>Mark the selection as not &amp;worn</source>
        <translation>Aus&amp;wahl als nicht getragen markieren</translation>
    </message>
    <message>
        <source>Review &amp;status…</source>
        <translation>Prüf&amp;status…</translation>
    </message>
    <message>
        <source>Status…</source>
        <translation>Status…</translation>
    </message>
    <message>
        <source>R&amp;ules and flags…</source>
        <translation>Regeln &amp;und Hinweise…</translation>
    </message>
    <message>
        <source>Rules…</source>
        <translation>Regeln…</translation>
    </message>
    <message>
        <source>Sign off and write the &amp;report…</source>
        <translation>F&amp;reigeben und Bericht schreiben…</translation>
    </message>
    <message>
        <source>&amp;Export days, bouts or FHIR…</source>
        <translation>Tag&amp;e, Phasen oder FHIR exportieren…</translation>
    </message>
    <message>
        <source>Erase the person…</source>
        <translation>Person löschen…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ansicht</translation>
    </message>
    <message>
        <source>&amp;Annotate</source>
        <translation>&amp;Annotieren</translation>
    </message>
    <message>
        <source>&amp;Research</source>
        <translation>Fo&amp;rschen</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>&amp;Vergrößern</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>&amp;Verkleinern</translation>
    </message>
    <message>
        <source>Zoom to the &amp;selection</source>
        <translation>Auf die Au&amp;swahl zoomen</translation>
    </message>
    <message>
        <source>Show the &amp;whole recording</source>
        <translation>&amp;Ganze Aufnahme zeigen</translation>
    </message>
    <message>
        <source>&amp;Views and filters…</source>
        <translation>&amp;Ansichten und Filter…</translation>
    </message>
    <message>
        <source>Views…</source>
        <translation>Ansichten…</translation>
    </message>
    <message>
        <source>&amp;Fold the matrix&apos;s group</source>
        <translation>&amp;Gruppe der Matrix einklappen</translation>
    </message>
    <message>
        <source>Fold</source>
        <translation>Einklappen</translation>
    </message>
    <message>
        <source>&amp;Unfold the matrix</source>
        <translation>Matrix a&amp;usklappen</translation>
    </message>
    <message>
        <source>Unfold</source>
        <translation>Ausklappen</translation>
    </message>
    <message>
        <source>Dar&amp;k theme</source>
        <translation>Dun&amp;kles Design</translation>
    </message>
    <message>
        <source>Lan&amp;guage…</source>
        <translation>&amp;Sprache…</translation>
    </message>
    <message>
        <source>Reset the &amp;layout</source>
        <translation>&amp;Anordnung zurücksetzen</translation>
    </message>
    <message>
        <source>&amp;Go</source>
        <translation>&amp;Gehe zu</translation>
    </message>
    <message>
        <source>&amp;Earlier</source>
        <translation>Früh&amp;er</translation>
    </message>
    <message>
        <source>&amp;Later</source>
        <translation>&amp;Später</translation>
    </message>
    <message>
        <source>To the &amp;start</source>
        <translation>&amp;Zum Anfang</translation>
    </message>
    <message>
        <source>To the en&amp;d</source>
        <translation>Zum En&amp;de</translation>
    </message>
    <message>
        <source>P&amp;lay or pause</source>
        <translation>Abspie&amp;len oder anhalten</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>A frame back</source>
        <translation>Ein Bild zurück</translation>
    </message>
    <message>
        <source>A frame on</source>
        <translation>Ein Bild weiter</translation>
    </message>
    <message>
        <source>Previous boundary</source>
        <translation>Vorige Grenze</translation>
    </message>
    <message>
        <source>Next boundary</source>
        <translation>Nächste Grenze</translation>
    </message>
    <message>
        <source>Next unlabelled stretch</source>
        <translation>Nächster ungelabelter Abschnitt</translation>
    </message>
    <message>
        <source>&amp;Previous label</source>
        <translation>&amp;Voriges Label</translation>
    </message>
    <message>
        <source>&amp;Next label</source>
        <translation>&amp;Nächstes Label</translation>
    </message>
    <message>
        <source>Next disagreement of the &amp;models</source>
        <translation>Nächste Abweichung der &amp;Modelle</translation>
    </message>
    <message>
        <source>Next disagreement</source>
        <translation>Nächste Abweichung</translation>
    </message>
    <message>
        <source>Previous recording</source>
        <translation>Vorige Aufnahme</translation>
    </message>
    <message>
        <source>Next recording</source>
        <translation>Nächste Aufnahme</translation>
    </message>
    <message>
        <source>&amp;Models</source>
        <translation>&amp;Modelle</translation>
    </message>
    <message>
        <source>&amp;Train…</source>
        <translation>&amp;Trainieren…</translation>
    </message>
    <message>
        <source>&amp;Evaluate…</source>
        <translation>Ausw&amp;erten…</translation>
    </message>
    <message>
        <source>Stud&amp;y the captioner…</source>
        <translation>&amp;Beschreiber untersuchen…</translation>
    </message>
    <message>
        <source>C&amp;lassify…</source>
        <translation>K&amp;lassifizieren…</translation>
    </message>
    <message>
        <source>&amp;Caption…</source>
        <translation>Bes&amp;chreiben…</translation>
    </message>
    <message>
        <source>&amp;Import a model…</source>
        <translation>Modell &amp;importieren…</translation>
    </message>
    <message>
        <source>E&amp;xport a model…</source>
        <translation>Modell e&amp;xportieren…</translation>
    </message>
    <message>
        <source>&amp;Forget the episode</source>
        <translation>&amp;Episode vergessen</translation>
    </message>
    <message>
        <source>Export the &amp;matrix…</source>
        <translation>&amp;Matrix exportieren…</translation>
    </message>
    <message>
        <source>Export the &amp;scores…</source>
        <translation>&amp;Werte exportieren…</translation>
    </message>
    <message>
        <source>Lan&amp;guage model…</source>
        <translation>&amp;Sprachmodell…</translation>
    </message>
    <message>
        <source>Download Mantis-8M</source>
        <translation>Mantis-8M herunterladen</translation>
    </message>
    <message>
        <source>Download Mantis V2</source>
        <translation>Mantis V2 herunterladen</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>&amp;Hilfe</translation>
    </message>
    <message>
        <source>&amp;Cheat sheet</source>
        <translation>Tastenübersi&amp;cht</translation>
    </message>
    <message>
        <source>&amp;About Kinescribe</source>
        <translation>&amp;Über Kinescribe</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>%1 is the key of both &quot;%2&quot; and &quot;%3&quot;.</source>
        <translation>%1 ist die Taste sowohl von „%2“ als auch von „%3“.</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Cheat sheet</source>
        <translation>Tastenübersicht</translation>
    </message>
    <message>
        <source>Time &amp;zone</source>
        <translation>&amp;Zeitzone</translation>
    </message>
    <message>
        <source>Create</source>
        <translation>Anlegen</translation>
    </message>
    <message>
        <source>No backup of the study could be made: %1</source>
        <translation>Von der Studie ließ sich keine Sicherung anlegen: %1</translation>
    </message>
    <message>
        <source>damaged signal</source>
        <translation>beschädigtes Signal</translation>
    </message>
    <message>
        <source>Get %1</source>
        <translation>%1 holen</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>Trageort</translation>
    </message>
    <message>
        <source>Jobs are running. Activities appear day by day as a model finds them.</source>
        <translation>Es laufen Aufträge. Aktivitäten erscheinen Tag für Tag, sobald ein Modell sie findet.</translation>
    </message>
    <message>
        <source>The model %1 can find the activities.</source>
        <translation>Das Modell %1 kann die Aktivitäten finden.</translation>
    </message>
    <message>
        <source>Find activities</source>
        <translation>Aktivitäten finden</translation>
    </message>
    <message>
        <source>Set the placement</source>
        <translation>Trageort festlegen</translation>
    </message>
    <message>
        <source>What the answer rests on</source>
        <translation>Worauf die Antwort beruht</translation>
    </message>
    <message>
        <source>Type words to search for, or ask in English:

When did she first walk on Tuesday?
How long did he sit in the afternoon?
How often did he stand up?
What came before eating?
How many steps?</source>
        <translation>Tippen Sie Suchwörter, oder fragen Sie auf Englisch:

When did she first walk on Tuesday?
How long did he sit in the afternoon?
How often did he stand up?
What came before eating?
How many steps?</translation>
    </message>
    <message>
        <source>Ask the diary</source>
        <translation>Das Tagebuch fragen</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Antwort</translation>
    </message>
    <message>
        <source>Working it out…</source>
        <translation>Wird berechnet…</translation>
    </message>
    <message>
        <source>The first %1 are listed. Name a day to see others.</source>
        <translation>Die ersten %1 sind aufgelistet. Nennen Sie einen Tag, um andere zu sehen.</translation>
    </message>
    <message>
        <source>Send the question to the language model</source>
        <translation>Frage an das Sprachmodell senden</translation>
    </message>
    <message>
        <source>Days</source>
        <translation>Tage</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Summen</translation>
    </message>
    <message>
        <source>%1% worn</source>
        <translation>%1 % getragen</translation>
    </message>
    <message>
        <source>no daily figures</source>
        <translation>keine Tageswerte</translation>
    </message>
    <message>
        <source>%1 of %2 days valid</source>
        <translation>%1 von %2 Tagen gültig</translation>
    </message>
    <message>
        <source>signed</source>
        <translation>freigegeben</translation>
    </message>
    <message>
        <source>Measuring wear and intensity… %1%</source>
        <translation>Tragezeit und Intensität werden gemessen… %1 %</translation>
    </message>
    <message>
        <source>no figures</source>
        <translation>keine Zahlen</translation>
    </message>
    <message>
        <source>%1: there is no signal behind it</source>
        <translation>%1: Dahinter liegt kein Signal</translation>
    </message>
    <message>
        <source>%1: stretch %2 of %3</source>
        <translation>%1: Abschnitt %2 von %3</translation>
    </message>
    <message>
        <source>written by a person</source>
        <translation>von einer Person geschrieben</translation>
    </message>
    <message>
        <source>Check: the classifier says %1</source>
        <translation>Prüfen: Der Klassifikator sagt %1</translation>
    </message>
    <message>
        <source>Caption</source>
        <translation>Beschreibung</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>Behalten</translation>
    </message>
    <message>
        <source>Left empty, the model&apos;s words stand.</source>
        <translation>Bleibt sie leer, gelten die Worte des Modells.</translation>
    </message>
    <message>
        <source>It holds no phrase of the template, so a captioner learns only its words.</source>
        <translation>Sie enthält keine Wendung der Vorlage; ein Beschreiber lernt daher nur ihre Wörter.</translation>
    </message>
    <message>
        <source>A captioner learns it as: %1.</source>
        <translation>Ein Beschreiber lernt sie als: %1.</translation>
    </message>
    <message>
        <source>The diary is on its way. The Jobs panel shows how far it has come.</source>
        <translation>Das Tagebuch ist unterwegs. Der Bereich Aufträge zeigt, wie weit es ist.</translation>
    </message>
    <message>
        <source>No diary yet. Run a captioner on this recording with Models › Caption.</source>
        <translation>Noch kein Tagebuch. Lassen Sie mit Modelle › Beschreiben einen Beschreiber auf dieser Aufnahme laufen.</translation>
    </message>
    <message>
        <source>A simulated recording, told by the model %1. Not reviewed.</source>
        <translation>Eine simulierte Aufnahme, erzählt vom Modell %1. Nicht geprüft.</translation>
    </message>
    <message>
        <source>Told by the model %1. Not reviewed.</source>
        <translation>Erzählt vom Modell %1. Nicht geprüft.</translation>
    </message>
    <message>
        <source>People</source>
        <translation>Personen</translation>
    </message>
    <message>
        <source>Nobody to show.</source>
        <translation>Niemand zu zeigen.</translation>
    </message>
    <message>
        <source>Filter by person or status</source>
        <translation>Nach Person oder Status filtern</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>Stunden</translation>
    </message>
    <message>
        <source>Sentences</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Day by day</source>
        <translation>Tag für Tag</translation>
    </message>
    <message>
        <source>No rule raised a flag. Diary › Rules and flags changes them.</source>
        <translation>Keine Regel hat einen Hinweis ausgelöst. Tagebuch › Regeln und Hinweise ändert sie.</translation>
    </message>
    <message>
        <source>Flags (%1)</source>
        <translation>Hinweise (%1)</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Von</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Bis</translation>
    </message>
    <message>
        <source>min</source>
        <translation>min</translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation>Hinweis entfernen</translation>
    </message>
    <message>
        <source>Still at a stretch for</source>
        <translation>Am Stück ohne Bewegung für</translation>
    </message>
    <message>
        <source>Walking, in all, for</source>
        <translation>Gehen, insgesamt, für</translation>
    </message>
    <message>
        <source>An activity for less than</source>
        <translation>Eine Aktivität für weniger als</translation>
    </message>
    <message>
        <source>A change from the baseline of</source>
        <translation>Abweichung vom Ausgangswert um</translation>
    </message>
    <message>
        <source>Of what</source>
        <translation>Wovon</translation>
    </message>
    <message>
        <source>Add a flag</source>
        <translation>Hinweis hinzufügen</translation>
    </message>
    <message>
        <source>The baseline is the previous visit&apos;s mean, or else the median of three or more other valid days.</source>
        <translation>Der Ausgangswert ist das Mittel der vorigen Messperiode oder sonst der Median von mindestens drei anderen gültigen Tagen.</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>Intensität</translation>
    </message>
    <message>
        <source>The adults&apos; for the placement</source>
        <translation>Die für Erwachsene am Trageort</translation>
    </message>
    <message>
        <source>h</source>
        <translation>h</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>&amp;Intensity</source>
        <translation>&amp;Intensität</translation>
    </message>
    <message>
        <source>The &amp;day</source>
        <translation>&amp;Der Tag</translation>
    </message>
    <message>
        <source>&amp;Wear in a valid day</source>
        <translation>&amp;Tragezeit eines gültigen Tages</translation>
    </message>
    <message>
        <source>&amp;Valid days in a visit</source>
        <translation>&amp;Gültige Tage je Messperiode</translation>
    </message>
    <message>
        <source>Shortest &amp;posture</source>
        <translation>&amp;Kürzeste Haltung</translation>
    </message>
    <message>
        <source>Rules and flags</source>
        <translation>Regeln und Hinweise</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Messgrößen</translation>
    </message>
    <message>
        <source>Postures</source>
        <translation>Haltungen</translation>
    </message>
    <message>
        <source>%1 · not reviewed</source>
        <translation>%1 · nicht geprüft</translation>
    </message>
    <message>
        <source>&amp;Pseudonymise</source>
        <translation>&amp;Pseudonymisieren</translation>
    </message>
    <message>
        <source>That replaces the person&apos;s code, shifts the dates by whole weeks, and leaves out names and free text.</source>
        <translation>Das ersetzt den Code der Person, verschiebt die Daten um ganze Wochen und lässt Namen und Freitext weg.</translation>
    </message>
    <message>
        <source>Review status</source>
        <translation>Prüfstatus</translation>
    </message>
    <message>
        <source>By the rules: %1 (%2)</source>
        <translation>Nach den Regeln: %1 (%2)</translation>
    </message>
    <message>
        <source>&amp;Status</source>
        <translation>&amp;Status</translation>
    </message>
    <message>
        <source>&amp;Reason</source>
        <translation>G&amp;rund</translation>
    </message>
    <message>
        <source>Write the PDF…</source>
        <translation>PDF schreiben…</translation>
    </message>
    <message>
        <source>&amp;Notes</source>
        <translation>&amp;Notizen</translation>
    </message>
    <message>
        <source>&amp;Reviewer</source>
        <translation>Gep&amp;rüft von</translation>
    </message>
    <message>
        <source>&amp;Sign these figures off</source>
        <translation>Die&amp;se Zahlen freigeben</translation>
    </message>
    <message>
        <source>Erase for good</source>
        <translation>Endgültig löschen</translation>
    </message>
    <message>
        <source>This removes the signals, labels, memory, examples in models and history of %1, from the backups too. It cannot be undone, and nor can any earlier step afterwards.</source>
        <translation>Dies entfernt Signale, Labels, Gedächtnis, Beispiele in Modellen und Verlauf von %1, auch aus den Sicherungen. Es lässt sich nicht rückgängig machen, danach auch kein früherer Schritt.</translation>
    </message>
    <message>
        <source>&amp;Type the person&apos;s code</source>
        <translation>Code der Person ein&amp;tippen</translation>
    </message>
    <message>
        <source>That is not the person&apos;s code.</source>
        <translation>Das ist nicht der Code der Person.</translation>
    </message>
    <message>
        <source>Wait for the jobs to end, or cancel them.</source>
        <translation>Warten Sie, bis die Aufträge enden, oder brechen Sie sie ab.</translation>
    </message>
    <message>
        <source>Bouts</source>
        <translation>Phasen</translation>
    </message>
    <message>
        <source>Bouts need activities whose postures are known. Diary › Rules and flags sets those.</source>
        <translation>Phasen brauchen Aktivitäten mit bekannter Haltung. Tagebuch › Regeln und Hinweise legt sie fest.</translation>
    </message>
    <message>
        <source>A change needs valid days in this visit and in an earlier one of the same person.</source>
        <translation>Eine Änderung braucht gültige Tage in dieser und einer früheren Messperiode derselben Person.</translation>
    </message>
    <message>
        <source>The stretch before</source>
        <translation>Der Abschnitt davor</translation>
    </message>
    <message>
        <source>The next stretch</source>
        <translation>Der nächste Abschnitt</translation>
    </message>
    <message>
        <source>Click a strip, a number or a sentence to see its signal.</source>
        <translation>Klicken Sie auf einen Streifen, eine Zahl oder einen Satz, um das Signal zu sehen.</translation>
    </message>
    <message>
        <source>No activity in the selection waits for a review.</source>
        <translation>In der Auswahl wartet keine Aktivität auf eine Prüfung.</translation>
    </message>
    <message>
        <source>By activity</source>
        <translation>Nach Aktivität</translation>
    </message>
    <message>
        <source>By top group</source>
        <translation>Nach oberster Gruppe</translation>
    </message>
    <message>
        <source>By group, level %1</source>
        <translation>Nach Gruppe, Ebene %1</translation>
    </message>
    <message>
        <source>By intensity</source>
        <translation>Nach Intensität</translation>
    </message>
    <message>
        <source>Without dates</source>
        <translation>Ohne Datum</translation>
    </message>
    <message>
        <source>signed by %1</source>
        <translation>freigegeben von %1</translation>
    </message>
    <message>
        <source>changed since it was signed</source>
        <translation>seit der Freigabe geändert</translation>
    </message>
    <message>
        <source>Visit</source>
        <translation>Messperiode</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Färben nach</translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation>Rezept</translation>
    </message>
    <message>
        <source>Decoding</source>
        <translation>Dekodierung</translation>
    </message>
    <message>
        <source>Grounded in the signal</source>
        <translation>Im Signal verankert</translation>
    </message>
    <message>
        <source>The paper&apos;s, which can invent actions</source>
        <translation>Das der Veröffentlichung, das Handlungen erfinden kann</translation>
    </message>
    <message>
        <source>Re&amp;cipe</source>
        <translation>&amp;Rezept</translation>
    </message>
    <message>
        <source>The model&apos;s own</source>
        <translation>Die des Modells</translation>
    </message>
    <message>
        <source>Word by word, greedy</source>
        <translation>Wort für Wort, gierig</translation>
    </message>
    <message>
        <source>Word by word, beam search</source>
        <translation>Wort für Wort, Strahlsuche</translation>
    </message>
    <message>
        <source>Dec&amp;oding</source>
        <translation>Dek&amp;odierung</translation>
    </message>
    <message>
        <source>Also put them to %1 at %2</source>
        <translation>Auch %1 unter %2 stellen</translation>
    </message>
    <message>
        <source>&amp;Questions</source>
        <translation>&amp;Fragen</translation>
    </message>
    <message>
        <source>Six harmonised activities, from any placement</source>
        <translation>Sechs vereinheitlichte Aktivitäten von beliebigen Trageorten</translation>
    </message>
    <message>
        <source>A network trained here</source>
        <translation>Ein hier trainiertes Netz</translation>
    </message>
    <message>
        <source>Physical features, no training</source>
        <translation>Physikalische Merkmale, ohne Training</translation>
    </message>
    <message>
        <source>Mantis-8M, pretrained</source>
        <translation>Mantis-8M, vortrainiert</translation>
    </message>
    <message>
        <source>Mantis V2, pretrained</source>
        <translation>Mantis V2, vortrainiert</translation>
    </message>
    <message>
        <source>&amp;Encoder</source>
        <translation>&amp;Encoder</translation>
    </message>
    <message>
        <source>Its &amp;folder</source>
        <translation>&amp;Sein Ordner</translation>
    </message>
    <message>
        <source>empty for the download of Models › Download Mantis</source>
        <translation>leer für den Download aus Modelle › Mantis herunterladen</translation>
    </message>
    <message>
        <source>Offline</source>
        <translation>Offline</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 unter %2</translation>
    </message>
    <message>
        <source>Where unsure, %1</source>
        <translation>Wo unsicher, %1</translation>
    </message>
    <message>
        <source>Always %1</source>
        <translation>Immer %1</translation>
    </message>
    <message>
        <source>&amp;Judge</source>
        <translation>&amp;Entscheider</translation>
    </message>
    <message>
        <source>Ten balanced samples of </source>
        <translation>Zehn ausgewogene Stichproben von </translation>
    </message>
    <message>
        <source>All their windows</source>
        <translation>Alle ihre Fenster</translation>
    </message>
    <message>
        <source>Sc&amp;ore</source>
        <translation>&amp;Bewerten</translation>
    </message>
    <message>
        <source>Mi&amp;xed test</source>
        <translation>&amp;Gemischter Test</translation>
    </message>
    <message>
        <source>Waiting</source>
        <translation>Wartet</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>Abgebrochen</translation>
    </message>
    <message>
        <source>Stopping</source>
        <translation>Wird gestoppt</translation>
    </message>
    <message>
        <source>Retry</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>Imports and models run here, while you work on.</source>
        <translation>Importe und Modelle laufen hier, während Sie weiterarbeiten.</translation>
    </message>
    <message>
        <source>Jobs</source>
        <translation>Aufträge</translation>
    </message>
    <message>
        <source>The key was not stored</source>
        <translation>Der Schlüssel wurde nicht gespeichert</translation>
    </message>
    <message>
        <source>There is no usable keychain (%1). Set the environment variable KINESCRIBE_LLM_KEY instead.</source>
        <translation>Es gibt keinen nutzbaren Schlüsselbund (%1). Setzen Sie stattdessen die Umgebungsvariable KINESCRIBE_LLM_KEY.</translation>
    </message>
    <message>
        <source>Language model</source>
        <translation>Sprachmodell</translation>
    </message>
    <message>
        <source>&amp;Address</source>
        <translation>&amp;Adresse</translation>
    </message>
    <message>
        <source>empty for none; such as http://localhost:8080/v1</source>
        <translation>leer für keines; etwa http://localhost:8080/v1</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>&amp;Modell</translation>
    </message>
    <message>
        <source>&amp;Key</source>
        <translation>&amp;Schlüssel</translation>
    </message>
    <message>
        <source>goes to the system&apos;s keychain; empty keeps the one there</source>
        <translation>geht in den Schlüsselbund des Systems; leer behält den dortigen</translation>
    </message>
    <message>
        <source>Calls at &amp;once</source>
        <translation>&amp;Gleichzeitige Aufrufe</translation>
    </message>
    <message>
        <source>Price of a million &amp;prompt tokens</source>
        <translation>&amp;Preis einer Million Eingabe-Token</translation>
    </message>
    <message>
        <source>Price of a million &amp;completion tokens</source>
        <translation>&amp;Preis einer Million Ausgabe-Token</translation>
    </message>
    <message>
        <source>The most that a &amp;job may cost</source>
        <translation>&amp;Höchstkosten eines Auftrags</translation>
    </message>
    <message>
        <source>It is asked only when you choose it for a job. It gets names of activities, placements and features, summary numbers, your instructions, the captions that it is to score, and a question that you send it: never samples, people, recordings or times. A message looks like this:</source>
        <translation>Es wird nur gefragt, wenn Sie es für einen Auftrag wählen. Es erhält Namen von Aktivitäten, Trageorten und Merkmalen, Kennzahlen, Ihre Anweisungen, die zu bewertenden Beschreibungen und eine Frage, die Sie ihm senden: nie Messwerte, Personen, Aufnahmen oder Zeiten. Eine Nachricht sieht so aus:</translation>
    </message>
    <message>
        <source>An example of what is sent</source>
        <translation>Ein Beispiel dessen, was gesendet wird</translation>
    </message>
    <message>
        <source>Classify</source>
        <translation>Klassifizieren</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>Trainieren</translation>
    </message>
    <message>
        <source>Evaluate</source>
        <translation>Auswerten</translation>
    </message>
    <message>
        <source>Classifier: names the activity at each moment</source>
        <translation>Klassifikator: nennt die Aktivität in jedem Moment</translation>
    </message>
    <message>
        <source>Captioner: tells the actions in sentences</source>
        <translation>Beschreiber: erzählt die Handlungen in Sätzen</translation>
    </message>
    <message>
        <source>The open recording</source>
        <translation>Die offene Aufnahme</translation>
    </message>
    <message>
        <source>All of its person&apos;s recordings</source>
        <translation>Alle Aufnahmen ihrer Person</translation>
    </message>
    <message>
        <source>Run &amp;on</source>
        <translation>&amp;Ausführen auf</translation>
    </message>
    <message>
        <source>GPU if there is one</source>
        <translation>GPU, falls vorhanden</translation>
    </message>
    <message>
        <source>CPU</source>
        <translation>CPU</translation>
    </message>
    <message>
        <source>GPU (CUDA)</source>
        <translation>GPU (CUDA)</translation>
    </message>
    <message>
        <source>&amp;Device</source>
        <translation>&amp;Gerät</translation>
    </message>
    <message>
        <source>Then &amp;run it on all recordings</source>
        <translation>Danach auf allen Aufnahmen ausfüh&amp;ren</translation>
    </message>
    <message>
        <source>&amp;Kind</source>
        <translation>&amp;Art</translation>
    </message>
    <message>
        <source>This replaces the model of that name.</source>
        <translation>Dies ersetzt das Modell dieses Namens.</translation>
    </message>
    <message>
        <source>Nobody has labels yet. Drag across a signal to label it.</source>
        <translation>Noch niemand hat Labels. Ziehen Sie über ein Signal, um es zu labeln.</translation>
    </message>
    <message>
        <source>Learn from these &amp;people</source>
        <translation>Von diesen &amp;Personen lernen</translation>
    </message>
    <message>
        <source>Test on these &amp;people</source>
        <translation>An diesen &amp;Personen testen</translation>
    </message>
    <message>
        <source>Stre&amp;ams</source>
        <translation>D&amp;atenströme</translation>
    </message>
    <message>
        <source>All together</source>
        <translation>Alle zusammen</translation>
    </message>
    <message>
        <source>Each in turn, training anew</source>
        <translation>Jede der Reihe nach, mit neuem Training</translation>
    </message>
    <message>
        <source>&amp;Hold them out</source>
        <translation>Zurück&amp;halten</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Standard</translation>
    </message>
    <message>
        <source>&amp;Window or clip</source>
        <translation>&amp;Fenster oder Clip</translation>
    </message>
    <message>
        <source>By the amount of data</source>
        <translation>Nach der Datenmenge</translation>
    </message>
    <message>
        <source>Training &amp;steps</source>
        <translation>Training&amp;sschritte</translation>
    </message>
    <message>
        <source>A new one, trained on everyone else</source>
        <translation>Ein neues, mit allen anderen trainiert</translation>
    </message>
    <message>
        <source>Tick at least one person.</source>
        <translation>Kreuzen Sie mindestens eine Person an.</translation>
    </message>
    <message>
        <source>Tick at least one stream.</source>
        <translation>Kreuzen Sie mindestens einen Datenstrom an.</translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation>Modell exportieren</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modell</translation>
    </message>
    <message>
        <source>%1, a %2</source>
        <translation>%1, ein %2</translation>
    </message>
    <message>
        <source>The file holds the model, the activities, the caption template, and a card of its data and scores. It holds no person&apos;s code, memory or signal. Your names of activities and your template go as they are.</source>
        <translation>Die Datei enthält das Modell, die Aktivitäten, die Beschreibungsvorlage und einen Steckbrief seiner Daten und Werte. Sie enthält weder Code noch Gedächtnis noch Signal einer Person. Ihre Aktivitätsnamen und Ihre Vorlage gehen unverändert mit.</translation>
    </message>
    <message>
        <source>Kinescribe model (*.ksmodel)</source>
        <translation>Kinescribe-Modell (*.ksmodel)</translation>
    </message>
    <message>
        <source>Not finished</source>
        <translation>Nicht beendet</translation>
    </message>
    <message>
        <source>Simulated data: %1</source>
        <translation>Simulierte Daten: %1</translation>
    </message>
    <message>
        <source>Runs</source>
        <translation>Läufe</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>Gerät</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>Begonnen</translation>
    </message>
    <message>
        <source>No model has run yet. Begin with Models › Train.</source>
        <translation>Noch ist kein Modell gelaufen. Beginnen Sie mit Modelle › Trainieren.</translation>
    </message>
    <message>
        <source>Study the captioner</source>
        <translation>Beschreiber untersuchen</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variieren</translation>
    </message>
    <message>
        <source>The parts of its encoder</source>
        <translation>Die Teile seines Encoders</translation>
    </message>
    <message>
        <source>The devices and links</source>
        <translation>Die Geräte und Strecken</translation>
    </message>
    <message>
        <source>The length of a clip</source>
        <translation>Die Länge eines Clips</translation>
    </message>
    <message>
        <source>All three</source>
        <translation>Alle drei</translation>
    </message>
    <message>
        <source>&amp;Vary</source>
        <translation>&amp;Variieren</translation>
    </message>
    <message>
        <source>&amp;Test people</source>
        <translation>&amp;Testpersonen</translation>
    </message>
    <message>
        <source>such as 2, 4; empty for the published split</source>
        <translation>etwa 2, 4; leer für die veröffentlichte Aufteilung</translation>
    </message>
    <message>
        <source>Each variation trains a model of its own. The scores appear in the Experiments panel.</source>
        <translation>Jede Variante trainiert ein eigenes Modell. Die Werte erscheinen im Bereich Experimente.</translation>
    </message>
    <message>
        <source>Validation</source>
        <translation>Validierung</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Schritt</translation>
    </message>
    <message>
        <source>Loss</source>
        <translation>Verlust</translation>
    </message>
    <message>
        <source>No training yet</source>
        <translation>Noch kein Training</translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation>Verlustkurven</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Begin with Models › Train.</source>
        <translation>Beginnen Sie mit Modelle › Trainieren.</translation>
    </message>
    <message>
        <source>Step %1</source>
        <translation>Schritt %1</translation>
    </message>
    <message>
        <source>Not finished.</source>
        <translation>Nicht beendet.</translation>
    </message>
    <message>
        <source>Activities</source>
        <translation>Aktivitäten</translation>
    </message>
    <message>
        <source>Import a tree (.ttl, .json or .txt)</source>
        <translation>Baum importieren (.ttl, .json oder .txt)</translation>
    </message>
    <message>
        <source>Imported tree</source>
        <translation>Importierter Baum</translation>
    </message>
    <message>
        <source>Activities are matched by name.</source>
        <translation>Aktivitäten werden nach ihrem Namen zugeordnet.</translation>
    </message>
    <message>
        <source>activities</source>
        <translation>Aktivitäten</translation>
    </message>
    <message>
        <source>SKOS and OWL in Turtle (*.ttl)</source>
        <translation>SKOS und OWL in Turtle (*.ttl)</translation>
    </message>
    <message>
        <source>Indented text (*.txt)</source>
        <translation>Eingerückter Text (*.txt)</translation>
    </message>
    <message>
        <source>New activity</source>
        <translation>Neue Aktivität</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Hinzufügen</translation>
    </message>
    <message>
        <source>Inside</source>
        <translation>In</translation>
    </message>
    <message>
        <source>Add &quot;%1&quot;</source>
        <translation>„%1“ hinzufügen</translation>
    </message>
    <message>
        <source>Phrase</source>
        <translation>Wendung</translation>
    </message>
    <message>
        <source>Rename &quot;%1&quot;</source>
        <translation>„%1“ umbenennen</translation>
    </message>
    <message>
        <source>Reword &quot;%1&quot;</source>
        <translation>„%1“ umformulieren</translation>
    </message>
    <message>
        <source>Move &quot;%1&quot;</source>
        <translation>„%1“ verschieben</translation>
    </message>
    <message>
        <source>No activities yet. Add one, or import a labelled data set.</source>
        <translation>Noch keine Aktivitäten. Fügen Sie eine hinzu, oder importieren Sie einen gelabelten Datensatz.</translation>
    </message>
    <message>
        <source>The labels affected</source>
        <translation>Die betroffenen Labels</translation>
    </message>
    <message>
        <source>%1, person %2: %3 (%4)</source>
        <translation>%1, Person %2: %3 (%4)</translation>
    </message>
    <message numerus="yes">
        <source>%Ln label(s) will follow, and so will memory and trained models.</source>
        <translation>
            <numerusform>%Ln Label folgt, ebenso Gedächtnis und trainierte Modelle.</numerusform>
            <numerusform>%Ln Labels folgen, ebenso Gedächtnis und trainierte Modelle.</numerusform>
        </translation>
    </message>
    <message>
        <source>No difference.</source>
        <translation>Kein Unterschied.</translation>
    </message>
    <message>
        <source>Rename an activity</source>
        <translation>Aktivität umbenennen</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Umbenennen</translation>
    </message>
    <message>
        <source>Merge an activity</source>
        <translation>Aktivität zusammenführen</translation>
    </message>
    <message>
        <source>Into</source>
        <translation>Mit</translation>
    </message>
    <message>
        <source>Choose an activity</source>
        <translation>Aktivität wählen</translation>
    </message>
    <message>
        <source>&amp;Into</source>
        <translation>M&amp;it</translation>
    </message>
    <message>
        <source>Merge &quot;%1&quot; into &quot;%2&quot;</source>
        <translation>„%1“ mit „%2“ zusammenführen</translation>
    </message>
    <message>
        <source>Split an activity</source>
        <translation>Aktivität teilen</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>Abteilen</translation>
    </message>
    <message>
        <source>Split from</source>
        <translation>Abteilen von</translation>
    </message>
    <message>
        <source>&amp;New activity</source>
        <translation>&amp;Neue Aktivität</translation>
    </message>
    <message numerus="yes">
        <source>Select those of its %Ln label(s) that the new activity takes. The others go to the review queue.</source>
        <translation>
            <numerusform>Wählen Sie das %Ln Label, wenn die neue Aktivität es übernimmt. Sonst kommt es in die Warteschlange.</numerusform>
            <numerusform>Wählen Sie unter den %Ln Labels die, welche die neue Aktivität übernimmt. Die anderen kommen in die Warteschlange.</numerusform>
        </translation>
    </message>
    <message>
        <source>Split &quot;%1&quot;</source>
        <translation>„%1“ teilen</translation>
    </message>
    <message>
        <source>Adopt</source>
        <translation>Übernehmen</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>Änderungen</translation>
    </message>
    <message>
        <source>No label changes, and the present tree is kept as a version.</source>
        <translation>Kein Label ändert sich, und der jetzige Baum bleibt als Version erhalten.</translation>
    </message>
    <message>
        <source>Adopt a tree</source>
        <translation>Baum übernehmen</translation>
    </message>
    <message>
        <source>Versions of the tree</source>
        <translation>Versionen des Baums</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Versions</source>
        <translation>Versionen</translation>
    </message>
    <message>
        <source>Changes since that version</source>
        <translation>Änderungen seit dieser Version</translation>
    </message>
    <message>
        <source>Keep the present tree as a version</source>
        <translation>Jetzigen Baum als Version behalten</translation>
    </message>
    <message>
        <source>Every run and label keeps the tree that it saw. Choose a version to see what has changed since. Restoring it does not undo a merge of labels.</source>
        <translation>Jeder Lauf und jedes Label behält den Baum, den es sah. Wählen Sie eine Version, um die Änderungen seither zu sehen. Das Wiederherstellen macht kein Zusammenführen von Labels rückgängig.</translation>
    </message>
    <message>
        <source>Version %1, %2, %3, %4</source>
        <translation>Version %1, %2, %3, %4</translation>
    </message>
    <message numerus="yes">
        <source>%Ln run(s)</source>
        <translation>
            <numerusform>%Ln Lauf</numerusform>
            <numerusform>%Ln Läufe</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no version yet.</source>
        <translation>Es gibt noch keine Version.</translation>
    </message>
    <message>
        <source>Restore version %1</source>
        <translation>Version %1 wiederherstellen</translation>
    </message>
    <message>
        <source>No classifier yet. Train one with Models › Train.</source>
        <translation>Noch kein Klassifikator. Trainieren Sie einen mit Modelle › Trainieren.</translation>
    </message>
    <message>
        <source>Decision</source>
        <translation>Entscheidung</translation>
    </message>
    <message>
        <source>Instruction</source>
        <translation>Anweisung</translation>
    </message>
    <message>
        <source>Add a feature</source>
        <translation>Merkmal hinzufügen</translation>
    </message>
    <message>
        <source>search the library, such as &quot;gyro entropy&quot;</source>
        <translation>Bibliothek durchsuchen, etwa „gyro entropy“</translation>
    </message>
    <message>
        <source>The decision&apos;s features</source>
        <translation>Die Merkmale der Entscheidung</translation>
    </message>
    <message>
        <source>Search the library again</source>
        <translation>Bibliothek neu durchsuchen</translation>
    </message>
    <message>
        <source>Ask the language model</source>
        <translation>Sprachmodell fragen</translation>
    </message>
    <message>
        <source>Change an instruction</source>
        <translation>Anweisung ändern</translation>
    </message>
    <message>
        <source>Search for features again</source>
        <translation>Merkmale neu suchen</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>Oben</translation>
    </message>
    <message>
        <source>These were set by hand or by a language model.</source>
        <translation>Diese wurden von Hand oder von einem Sprachmodell gesetzt.</translation>
    </message>
    <message numerus="yes">
        <source>The library search chose these in %n round(s).</source>
        <translation>
            <numerusform>Die Bibliothekssuche hat diese in %n Runde gewählt.</numerusform>
            <numerusform>Die Bibliothekssuche hat diese in %n Runden gewählt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Change a decision&apos;s features</source>
        <translation>Merkmale einer Entscheidung ändern</translation>
    </message>
    <message>
        <source>Take the language model&apos;s features</source>
        <translation>Merkmale des Sprachmodells übernehmen</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimente</translation>
    </message>
    <message>
        <source>None has been evaluated yet. Begin with Models › Evaluate.</source>
        <translation>Noch wurde keiner ausgewertet. Beginnen Sie mit Modelle › Auswerten.</translation>
    </message>
    <message>
        <source>Kind of model</source>
        <translation>Art des Modells</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>Klassifikatoren</translation>
    </message>
    <message>
        <source>Captioners</source>
        <translation>Beschreiber</translation>
    </message>
    <message>
        <source>scores</source>
        <translation>Werte</translation>
    </message>
    <message>
        <source>Map of the embeddings</source>
        <translation>Karte der Einbettungen</translation>
    </message>
    <message>
        <source>Near points have like embeddings (t-SNE). A ring marks a wrong prediction. Draw around points to see their signals.</source>
        <translation>Nahe Punkte haben ähnliche Einbettungen (t-SNE). Ein Ring markiert eine falsche Vorhersage. Umfahren Sie Punkte, um ihre Signale zu sehen.</translation>
    </message>
    <message>
        <source>Whose windows</source>
        <translation>Wessen Fenster</translation>
    </message>
    <message>
        <source>Normalisation</source>
        <translation>Normierung</translation>
    </message>
    <message>
        <source>% of row</source>
        <translation>% der Zeile</translation>
    </message>
    <message>
        <source>% of column</source>
        <translation>% der Spalte</translation>
    </message>
    <message>
        <source>% of total</source>
        <translation>% von allen</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>Anzahlen</translation>
    </message>
    <message>
        <source>Proposed tree</source>
        <translation>Vorgeschlagener Baum</translation>
    </message>
    <message>
        <source>It groups the activities that flat retrieval takes for each other among the source people.</source>
        <translation>Er gruppiert die Aktivitäten, die die flache Suche bei den Quellpersonen verwechselt.</translation>
    </message>
    <message>
        <source>confusions</source>
        <translation>Verwechslungen</translation>
    </message>
    <message>
        <source>Source people, with this tree</source>
        <translation>Quellpersonen, mit diesem Baum</translation>
    </message>
    <message>
        <source>Source people, flat retrieval alone</source>
        <translation>Quellpersonen, nur flache Suche</translation>
    </message>
    <message>
        <source>%1 Only the source people&apos;s matrix can shape the tree.</source>
        <translation>%1 Nur die Matrix der Quellpersonen kann den Baum formen.</translation>
    </message>
    <message>
        <source>%1 (all)</source>
        <translation>%1 (alle)</translation>
    </message>
    <message>
        <source>Group activities</source>
        <translation>Aktivitäten gruppieren</translation>
    </message>
    <message>
        <source>Holds</source>
        <translation>Enthält</translation>
    </message>
    <message>
        <source>Group as &quot;%1&quot;</source>
        <translation>Als „%1“ gruppieren</translation>
    </message>
    <message>
        <source>Confusion matrix: true activities in rows, predicted ones in columns</source>
        <translation>Konfusionsmatrix: wahre Aktivitäten in Zeilen, vorhergesagte in Spalten</translation>
    </message>
    <message>
        <source>Predicted →
True ↓</source>
        <translation>Vorhergesagt →
Wahr ↓</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>Episoden</translation>
    </message>
    <message>
        <source>Nothing is remembered of this person yet. Classifying their recordings fills the memory.</source>
        <translation>Von dieser Person ist noch nichts gemerkt. Das Klassifizieren ihrer Aufnahmen füllt das Gedächtnis.</translation>
    </message>
    <message>
        <source>Person %1: %2 confirmed by a label, %3 passed by the gate.</source>
        <translation>Person %1: %2 durch ein Label bestätigt, %3 vom Tor zugelassen.</translation>
    </message>
    <message>
        <source>%1, confirmed</source>
        <translation>%1, bestätigt</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>Klassifikator</translation>
    </message>
    <message>
        <source>No classifier</source>
        <translation>Kein Klassifikator</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>Matrix</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>Warum</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>Karte</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Merkmale</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Gedächtnis</translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <translation>CSV (*.csv)</translation>
    </message>
    <message>
        <source>SVG (*.svg)</source>
        <translation>SVG (*.svg)</translation>
    </message>
    <message>
        <source>LaTeX (*.tex)</source>
        <translation>LaTeX (*.tex)</translation>
    </message>
    <message>
        <source>%1 of neighbours</source>
        <translation>%1 der Nachbarn</translation>
    </message>
    <message>
        <source>Windows like it</source>
        <translation>Ähnliche Fenster</translation>
    </message>
    <message>
        <source>The steps down the tree</source>
        <translation>Die Schritte den Baum hinab</translation>
    </message>
    <message>
        <source>Option or feature</source>
        <translation>Option oder Merkmal</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>z</source>
        <translation>z</translation>
    </message>
    <message>
        <source>The nearest windows at the chosen step: this person&apos;s, then other people&apos;s</source>
        <translation>Die nächsten Fenster beim gewählten Schritt: die dieser Person, dann die anderer</translation>
    </message>
    <message>
        <source>Click a prediction in the timeline, or a window of the matrix, to see how the classifier decides it.</source>
        <translation>Klicken Sie auf eine Vorhersage in der Zeitleiste oder ein Fenster der Matrix, um zu sehen, wie der Klassifikator entscheidet.</translation>
    </message>
    <message>
        <source>%1 is unlike all examples: %2</source>
        <translation>%1 ähnelt keinem Beispiel: %2</translation>
    </message>
    <message>
        <source>%1, judged now: %2</source>
        <translation>%1, jetzt beurteilt: %2</translation>
    </message>
    <message>
        <source>%1, remembered</source>
        <translation>%1, gemerkt</translation>
    </message>
    <message>
        <source>not in this study</source>
        <translation>nicht in dieser Studie</translation>
    </message>
    <message>
        <source>from the file</source>
        <translation>aus der Datei</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importieren</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Zeile</translation>
    </message>
    <message>
        <source>Add a file or a folder.</source>
        <translation>Fügen Sie eine Datei oder einen Ordner hinzu.</translation>
    </message>
    <message>
        <source>Answer the question above first.</source>
        <translation>Beantworten Sie zuerst die Frage oben.</translation>
    </message>
    <message>
        <source>Device files, captures, tables, or a data set&apos;s folder or archive. A table with the columns start, end and activity labels the open recording.</source>
        <translation>Gerätedateien, Mitschnitte, Tabellen oder Ordner bzw. Archiv eines Datensatzes. Eine Tabelle mit den Spalten start, end und activity labelt die offene Aufnahme.</translation>
    </message>
    <message>
        <source>Add files…</source>
        <translation>Dateien hinzufügen…</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>Ordner hinzufügen…</translation>
    </message>
    <message>
        <source>&amp;Files</source>
        <translation>&amp;Dateien</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>First value</source>
        <translation>Erster Wert</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>Rolle</translation>
    </message>
    <message>
        <source>&amp;Time in</source>
        <translation>Zei&amp;t in</translation>
    </message>
    <message>
        <source>&amp;Acceleration in</source>
        <translation>&amp;Beschleunigung in</translation>
    </message>
    <message>
        <source>R&amp;otation in</source>
        <translation>&amp;Drehrate in</translation>
    </message>
    <message>
        <source>Wi-Fi &amp;chip</source>
        <translation>WLAN-&amp;Chip</translation>
    </message>
    <message>
        <source>&amp;Person</source>
        <translation>&amp;Person</translation>
    </message>
    <message>
        <source>the file&apos;s name</source>
        <translation>der Name der Datei</translation>
    </message>
    <message>
        <source>P&amp;lacement</source>
        <translation>&amp;Trageort</translation>
    </message>
    <message>
        <source>for timestamps without one, such as Europe/Berlin</source>
        <translation>für Zeitstempel ohne Zone, etwa Europe/Berlin</translation>
    </message>
    <message>
        <source> Hz</source>
        <translation> Hz</translation>
    </message>
    <message>
        <source>from the time column</source>
        <translation>aus der Zeitspalte</translation>
    </message>
    <message>
        <source>Sampling &amp;rate</source>
        <translation>Abtast&amp;rate</translation>
    </message>
    <message>
        <source>Load a profile…</source>
        <translation>Profil laden…</translation>
    </message>
    <message>
        <source>Load a profile</source>
        <translation>Profil laden</translation>
    </message>
    <message>
        <source>Save as a profile…</source>
        <translation>Als Profil speichern…</translation>
    </message>
    <message>
        <source>Import profile (*.json)</source>
        <translation>Importprofil (*.json)</translation>
    </message>
    <message>
        <source>Role of %1</source>
        <translation>Rolle von %1</translation>
    </message>
    <message>
        <source>all without a role</source>
        <translation>alle ohne Rolle</translation>
    </message>
    <message>
        <source>Ready to import.</source>
        <translation>Bereit zum Importieren.</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>%1 importieren</translation>
    </message>
    <message numerus="yes">
        <source>Import %Ln file(s)</source>
        <translation>
            <numerusform>%Ln Datei importieren</numerusform>
            <numerusform>%Ln Dateien importieren</numerusform>
        </translation>
    </message>
    <message>
        <source>Get a public data set</source>
        <translation>Öffentlichen Datensatz holen</translation>
    </message>
    <message>
        <source>Download and import</source>
        <translation>Herunterladen und importieren</translation>
    </message>
    <message>
        <source>&amp;Data set</source>
        <translation>&amp;Datensatz</translation>
    </message>
    <message>
        <source>Recordings</source>
        <translation>Aufnahmen</translation>
    </message>
    <message>
        <source>No recordings to show.</source>
        <translation>Keine Aufnahmen zu zeigen.</translation>
    </message>
    <message>
        <source>Filter by name or person</source>
        <translation>Nach Name oder Person filtern</translation>
    </message>
    <message>
        <source>Person %1</source>
        <translation>Person %1</translation>
    </message>
    <message>
        <source>Recording properties</source>
        <translation>Eigenschaften der Aufnahme</translation>
    </message>
    <message>
        <source>the recording has no wall-clock time</source>
        <translation>die Aufnahme hat keine Uhrzeit</translation>
    </message>
    <message>
        <source>Wi-Fi link</source>
        <translation>WLAN-Strecke</translation>
    </message>
    <message>
        <source>acceleration by frequency (Hz), dB</source>
        <translation>Beschleunigung nach Frequenz (Hz), dB</translation>
    </message>
    <message>
        <source>Doppler shift (Hz), dB</source>
        <translation>Dopplerverschiebung (Hz), dB</translation>
    </message>
    <message>
        <source>cleaned phase by subcarrier, rad</source>
        <translation>bereinigte Phase je Unterträger, rad</translation>
    </message>
    <message>
        <source>Wi-Fi amplitude by subcarrier</source>
        <translation>WLAN-Amplitude je Unterträger</translation>
    </message>
    <message>
        <source>%1 Hz: %2</source>
        <translation>%1 Hz: %2</translation>
    </message>
    <message>
        <source>subcarrier %1: %2</source>
        <translation>Unterträger %1: %2</translation>
    </message>
    <message>
        <source>mean %1</source>
        <translation>Mittel %1</translation>
    </message>
    <message>
        <source>New tier</source>
        <translation>Neue Spur</translation>
    </message>
    <message>
        <source>Activities, one at a time</source>
        <translation>Aktivitäten, eine zur Zeit</translation>
    </message>
    <message>
        <source>Activities that may overlap</source>
        <translation>Aktivitäten, die sich überlappen dürfen</translation>
    </message>
    <message>
        <source>Point events</source>
        <translation>Punktereignisse</translation>
    </message>
    <message>
        <source>Free text</source>
        <translation>Freitext</translation>
    </message>
    <message>
        <source>Captions, one at a time</source>
        <translation>Beschreibungen, eine zur Zeit</translation>
    </message>
    <message>
        <source>&amp;Holds</source>
        <translation>Ent&amp;hält</translation>
    </message>
    <message>
        <source>Add the tier &quot;%1&quot;</source>
        <translation>Spur „%1“ hinzufügen</translation>
    </message>
    <message>
        <source>New activity…</source>
        <translation>Neue Aktivität…</translation>
    </message>
    <message>
        <source>Delete label</source>
        <translation>Label löschen</translation>
    </message>
    <message>
        <source>&amp;Text</source>
        <translation>&amp;Text</translation>
    </message>
    <message>
        <source>Write &quot;%1&quot;</source>
        <translation>„%1“ schreiben</translation>
    </message>
    <message>
        <source>Delete the label &quot;%1&quot;</source>
        <translation>Label „%1“ löschen</translation>
    </message>
    <message>
        <source>Resize the label &quot;%1&quot;</source>
        <translation>Länge des Labels „%1“ ändern</translation>
    </message>
    <message>
        <source>Split the label &quot;%1&quot;</source>
        <translation>Label „%1“ teilen</translation>
    </message>
    <message>
        <source>Join the label &quot;%1&quot; with the next</source>
        <translation>Label „%1“ mit dem nächsten verbinden</translation>
    </message>
    <message>
        <source>Captions</source>
        <translation>Sätze</translation>
    </message>
    <message>
        <source>Drag across the signal to label it</source>
        <translation>Zum Labeln über das Signal ziehen</translation>
    </message>
    <message>
        <source>Not classified yet</source>
        <translation>Noch nicht klassifiziert</translation>
    </message>
    <message>
        <source>Not captioned yet</source>
        <translation>Noch nicht beschrieben</translation>
    </message>
    <message>
        <source>%1, accepted unseen</source>
        <translation>%1, ungesehen angenommen</translation>
    </message>
    <message>
        <source>%1, imported</source>
        <translation>%1, importiert</translation>
    </message>
    <message>
        <source>Overview of the whole recording</source>
        <translation>Übersicht der ganzen Aufnahme</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>Simuliert</translation>
    </message>
    <message>
        <source>Kinescribe generated this recording. No person was measured.</source>
        <translation>Kinescribe hat diese Aufnahme erzeugt. Kein Mensch wurde gemessen.</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Abspielen</translation>
    </message>
    <message>
        <source>from %1, %2 (%3)</source>
        <translation>ab %1, %2 (%3)</translation>
    </message>
    <message>
        <source>no wall-clock time</source>
        <translation>keine Uhrzeit</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Zeitleiste</translation>
    </message>
    <message>
        <source>magnitude of acceleration, m/s²</source>
        <translation>Betrag der Beschleunigung, m/s²</translation>
    </message>
    <message>
        <source>amplitude of subcarriers</source>
        <translation>Amplitude der Unterträger</translation>
    </message>
    <message>
        <source>packets a second</source>
        <translation>Pakete je Sekunde</translation>
    </message>
    <message>
        <source>acceleration, m/s²</source>
        <translation>Beschleunigung, m/s²</translation>
    </message>
    <message>
        <source>rotation, rad/s</source>
        <translation>Drehrate, rad/s</translation>
    </message>
    <message>
        <source>Zoom in to %1 to see this view.</source>
        <translation>Vergrößern Sie auf %1, um diese Ansicht zu sehen.</translation>
    </message>
    <message>
        <source>device asleep</source>
        <translation>Gerät im Ruhezustand</translation>
    </message>
    <message>
        <source>%1, filtered</source>
        <translation>%1, gefiltert</translation>
    </message>
    <message>
        <source>no limit</source>
        <translation>keine Grenze</translation>
    </message>
    <message>
        <source>Name one to three subcarriers by their numbers, such as 5, 15, 25.</source>
        <translation>Nennen Sie ein bis drei Unterträger mit ihren Nummern, etwa 5, 15, 25.</translation>
    </message>
    <message>
        <source>Axes</source>
        <translation>Achsen</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Betrag</translation>
    </message>
    <message>
        <source>Spectrogram</source>
        <translation>Spektrogramm</translation>
    </message>
    <message>
        <source>Amplitude</source>
        <translation>Amplitude</translation>
    </message>
    <message>
        <source>Cleaned phase</source>
        <translation>Bereinigte Phase</translation>
    </message>
    <message>
        <source>Doppler spectrogram</source>
        <translation>Doppler-Spektrogramm</translation>
    </message>
    <message>
        <source>Single subcarriers</source>
        <translation>Einzelne Unterträger</translation>
    </message>
    <message>
        <source>Packet rate</source>
        <translation>Paketrate</translation>
    </message>
    <message>
        <source>Views and filters</source>
        <translation>Ansichten und Filter</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Views</source>
        <translation>Ansichten</translation>
    </message>
    <message>
        <source>&amp;Subcarriers</source>
        <translation>&amp;Unterträger</translation>
    </message>
    <message>
        <source>Devices and links</source>
        <translation>Geräte und Strecken</translation>
    </message>
    <message>
        <source>Filters</source>
        <translation>Filter</translation>
    </message>
    <message>
        <source>Remove outliers (Hampel)</source>
        <translation>Ausreißer entfernen (Hampel)</translation>
    </message>
    <message>
        <source>Pass &amp;from</source>
        <translation>&amp;Durchlassen ab</translation>
    </message>
    <message>
        <source>Pass up &amp;to</source>
        <translation>&amp;Durchlassen bis</translation>
    </message>
    <message>
        <source>Filters change only what you see. The study and the models keep the signal as it was recorded.</source>
        <translation>Filter ändern nur, was Sie sehen. Studie und Modelle behalten das Signal, wie es aufgenommen wurde.</translation>
    </message>
    <message>
        <source>The band must end above where it starts.</source>
        <translation>Das Band muss über seinem Anfang enden.</translation>
    </message>
    <message>
        <source>The system&apos;s</source>
        <translation>Die des Systems</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Sprache</translation>
    </message>
    <message>
        <source>It applies from the next start. The diary&apos;s sentences follow the study&apos;s template.</source>
        <translation>Sie gilt ab dem nächsten Start. Die Sätze des Tagebuchs folgen der Vorlage der Studie.</translation>
    </message>
    <message>
        <source>About Kinescribe</source>
        <translation>Über Kinescribe</translation>
    </message>
    <message>
        <source>Kinescribe %1

Free software under the GNU General Public License, version 3 or later. It is not a medical device.</source>
        <translation>Kinescribe %1

Freie Software unter der GNU General Public License, Version 3 oder später. Es ist kein Medizinprodukt.

Die deutschen Texte sind maschinell übersetzt.</translation>
    </message>
    <message>
        <source>The study is read-only. You can look at it and export from it.</source>
        <translation>Die Studie ist schreibgeschützt. Sie können sie ansehen und daraus exportieren.</translation>
    </message>
    <message>
        <source>Its last sound backup is from %1, and lacks later edits. The damaged file is kept.</source>
        <translation>Die letzte intakte Sicherung ist vom %1; spätere Änderungen fehlen ihr. Die beschädigte Datei wird aufbewahrt.</translation>
    </message>
    <message>
        <source>Restore the backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>New study</source>
        <translation>Neue Studie</translation>
    </message>
    <message>
        <source>Jobs are running</source>
        <translation>Es laufen Aufträge</translation>
    </message>
    <message>
        <source>Closing the study stops its jobs. Your edits and all finished results are saved.</source>
        <translation>Das Schließen der Studie stoppt ihre Aufträge. Ihre Änderungen und alle fertigen Ergebnisse sind gespeichert.</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>Stoppen und schließen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Simulate five people&apos;s sessions</source>
        <translation>Sitzungen von fünf Personen simulieren</translation>
    </message>
    <message>
        <source>Simulate three days at home</source>
        <translation>Drei Tage zu Hause simulieren</translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation>Letzte Studien</translation>
    </message>
    <message>
        <source>Studies that you open are listed here.</source>
        <translation>Studien, die Sie öffnen, werden hier aufgelistet.</translation>
    </message>
    <message>
        <source>Choose a cell of the matrix, or draw around points of the map, to see their windows here.</source>
        <translation>Wählen Sie eine Zelle der Matrix oder umfahren Sie Punkte der Karte, um hier ihre Fenster zu sehen.</translation>
    </message>
    <message>
        <source>No recordings yet</source>
        <translation>Noch keine Aufnahmen</translation>
    </message>
    <message>
        <source>Drop a device&apos;s file, a Wi-Fi capture, a table or a data set on this window.</source>
        <translation>Ziehen Sie eine Gerätedatei, einen WLAN-Mitschnitt, eine Tabelle oder einen Datensatz auf dieses Fenster.</translation>
    </message>
    <message>
        <source>The activity that a drag labels</source>
        <translation>Die Aktivität, die ein Ziehen labelt</translation>
    </message>
    <message>
        <source>Ask each time</source>
        <translation>Jedes Mal fragen</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>Werkzeuge</translation>
    </message>
    <message>
        <source>Label with</source>
        <translation>Labeln mit</translation>
    </message>
    <message>
        <source>Download %1</source>
        <translation>%1 herunterladen</translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation>Modell importieren</translation>
    </message>
    <message>
        <source>Nothing was imported. %1</source>
        <translation>Es wurde nichts importiert. %1</translation>
    </message>
    <message>
        <source>Import with options…</source>
        <translation>Mit Optionen importieren…</translation>
    </message>
    <message>
        <source>Template</source>
        <translation>Vorlage</translation>
    </message>
    <message>
        <source>Labelling</source>
        <translation>Labeln</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>Abgebrochen.</translation>
    </message>
    <message>
        <source>Note: %1
</source>
        <translation>Hinweis: %1
</translation>
    </message>
    <message>
        <source>Note: this is the last of %1 visits. --visit chooses another.
</source>
        <translation>Hinweis: Dies ist die letzte von %1 Messperioden. --visit wählt eine andere.
</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>Optionen</translation>
    </message>
    <message>
        <source>print the result as JSON</source>
        <translation>das Ergebnis als JSON ausgeben</translation>
    </message>
    <message>
        <source>print this help</source>
        <translation>diese Hilfe ausgeben</translation>
    </message>
    <message>
        <source>It holds more than %1 numbers. Split it, or save it as a table.</source>
        <translation>Die Datei enthält mehr als %1 Zahlen. Teilen Sie sie, oder speichern Sie sie als Tabelle.</translation>
    </message>
    <message>
        <source>The time goes back by %1 and runs over the same stretch again. Split the file there, or sort it by time.</source>
        <translation>Die Zeit springt um %1 zurück und durchläuft denselben Abschnitt erneut. Teilen Sie die Datei dort, oder sortieren Sie sie nach der Zeit.</translation>
    </message>
    <message>
        <source>The label column has more than %1 different values. Is it one?</source>
        <translation>Die Label-Spalte hat mehr als %1 verschiedene Werte. Ist sie wirklich eine?</translation>
    </message>
    <message>
        <source>CUDA is not available: %1.</source>
        <translation>CUDA ist nicht verfügbar: %1.</translation>
    </message>
    <message>
        <source>&quot;%1&quot;</source>
        <translation>„%1“</translation>
    </message>
    <message>
        <source>CC BY 4.0 at the UCI Machine Learning Repository.</source>
        <translation>CC BY 4.0 beim UCI Machine Learning Repository.</translation>
    </message>
    <message>
        <source>Its own README forbids commercial use.</source>
        <translation>Die eigene README verbietet kommerzielle Nutzung.</translation>
    </message>
    <message>
        <source>The authors state no licence, and ask to be cited.</source>
        <translation>Die Urheber nennen keine Lizenz und bitten um Zitierung.</translation>
    </message>
    <message>
        <source>30 people, a phone at the waist: six activities and the transitions between postures</source>
        <translation>30 Personen, ein Telefon an der Taille: sechs Aktivitäten und die Wechsel zwischen Haltungen</translation>
    </message>
    <message>
        <source>The experiment of HAPT, cut into windows of six activities</source>
        <translation>Das Experiment von HAPT, in Fenster mit sechs Aktivitäten geschnitten</translation>
    </message>
    <message>
        <source>8 people, five sensors: 19 daily and sports activities</source>
        <translation>8 Personen, fünf Sensoren: 19 Alltags- und Sportaktivitäten</translation>
    </message>
    <message>
        <source>14 people, a sensor at the hip: 12 activities</source>
        <translation>14 Personen, ein Sensor an der Hüfte: 12 Aktivitäten</translation>
    </message>
    <message>
        <source>51 people, a watch: 18 activities</source>
        <translation>51 Personen, eine Uhr: 18 Aktivitäten</translation>
    </message>
    <message>
        <source>9 people, sensors at the wrist, chest and ankle: 12 activities</source>
        <translation>9 Personen, Sensoren an Handgelenk, Brust und Knöchel: 12 Aktivitäten</translation>
    </message>
    <message>
        <source>10 people, sensors at the chest, wrist and ankle: 12 activities</source>
        <translation>10 Personen, Sensoren an Brust, Handgelenk und Knöchel: 12 Aktivitäten</translation>
    </message>
    <message>
        <source>4 people, five sensors in a jacket: four modes of locomotion</source>
        <translation>4 Personen, fünf Sensoren in einer Jacke: vier Arten der Fortbewegung</translation>
    </message>
    <message>
        <source>10 people, five phones: seven activities</source>
        <translation>10 Personen, fünf Telefone: sieben Aktivitäten</translation>
    </message>
    <message>
        <source>Caption</source>
        <comment>the verb</comment>
        <translation>Beschreiben</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>the verb</comment>
        <translation>Starten</translation>
    </message>
    <message>
        <source>This run trained no network, so it has no curve.</source>
        <translation>Dieser Lauf hat kein Netz trainiert und hat daher keine Kurve.</translation>
    </message>
    <message>
        <source>The day that follows &quot;%1&quot; is unclear. Write a date as 3 March or 2026-03-03.</source>
        <translation>Der Tag nach „%1“ ist unklar. Schreiben Sie ein Datum als 3 March oder 2026-03-03.</translation>
    </message>
    <message>
        <source>The disk is full.</source>
        <translation>Der Datenträger ist voll.</translation>
    </message>
    <message>
        <source>an exported model, or none for only wear and intensity (default: the built-in model)</source>
        <translation>ein exportiertes Modell, oder none für nur Tragezeit und Intensität (Standard: das integrierte Modell)</translation>
    </message>
    <message>
        <source>Placement of %1: %2
</source>
        <translation>Trageort von %1: %2
</translation>
    </message>
    <message>
        <source>lying, sitting, sedentary, standing, walking, upright, changing or unknown</source>
        <translation>lying, sitting, sedentary, standing, walking, upright, changing oder unknown</translation>
    </message>
    <message>
        <source>one of the study&apos;s models (default: the built-in model)</source>
        <translation>eines der Modelle der Studie (Standard: das integrierte Modell)</translation>
    </message>
    <message>
        <source>--mark requires --from.</source>
        <translation>--mark erfordert --from.</translation>
    </message>
    <message>
        <source>--mark unchanged requires --to.</source>
        <translation>--mark unchanged erfordert --to.</translation>
    </message>
    <message>
        <source>From (s)</source>
        <translation>Von (s)</translation>
    </message>
    <message>
        <source>To (s)</source>
        <translation>Bis (s)</translation>
    </message>
    <message>
        <source>Upright axis from</source>
        <translation>Hochachse aus</translation>
    </message>
    <message>
        <source>Turned by</source>
        <translation>Gedreht um</translation>
    </message>
    <message>
        <source>Period %1</source>
        <translation>Abschnitt %1</translation>
    </message>
    <message>
        <source>Mark %1: %2</source>
        <translation>Markierung %1: %2</translation>
    </message>
    <message>
        <source>--from and --to require --mark.</source>
        <translation>--from und --to erfordern --mark.</translation>
    </message>
    <message>
        <source>Change the orientation marks</source>
        <translation>Lagemarkierungen ändern</translation>
    </message>
    <message>
        <source>The built-in model has not run on &quot;%1&quot;. Run kinescribe-cli classify first.</source>
        <translation>Das integrierte Modell ist auf „%1“ noch nicht gelaufen. Führen Sie zuerst kinescribe-cli classify aus.</translation>
    </message>
    <message>
        <source>Show or correct the built-in model&apos;s placement and wear periods. A change runs the model again.</source>
        <translation>Trageort und Trageabschnitte des integrierten Modells zeigen oder korrigieren. Nach einer Änderung läuft das Modell erneut.</translation>
    </message>
    <message>
        <source>remounted, unchanged, or a known posture: standing, sitting or lying</source>
        <translation>remounted, unchanged oder eine bekannte Haltung: standing, sitting oder lying</translation>
    </message>
    <message>
        <source>the start of the mark, in seconds from the start of the recording</source>
        <translation>der Beginn der Markierung, in Sekunden ab Beginn der Aufnahme</translation>
    </message>
    <message>
        <source>its end (default: 5 s later; unchanged requires it)</source>
        <translation>ihr Ende (Standard: 5 s später; für unchanged erforderlich)</translation>
    </message>
    <message>
        <source>delete the mark with that id</source>
        <translation>die Markierung mit dieser ID löschen</translation>
    </message>
    <message>
        <source>a trained classifier (default for why and memory: the built-in model)</source>
        <translation>ein trainierter Klassifikator (Standard für why und memory: das integrierte Modell)</translation>
    </message>
    <message>
        <source>%1: not known.</source>
        <translation>%1: nicht bekannt.</translation>
    </message>
    <message>
        <source>For %1 the activity is known only as &quot;%2&quot;, which may include it.</source>
        <translation>Für %1 ist die Aktivität nur als „%2“ bekannt, was sie einschließen kann.</translation>
    </message>
    <message>
        <source>Figures that need postures are not known where the model is unsure of over a tenth of the worn time.</source>
        <translation>Zahlen, die Haltungen brauchen, sind nicht bekannt, wo das Modell über mehr als ein Zehntel der Tragezeit unsicher ist.</translation>
    </message>
    <message>
        <source>Time in bed, and sedentary time, bouts and breaks outside the bed, are not known where the model cannot tell lying from sitting, as at the wrist and the thigh. Labelling the nights as lying makes them known.</source>
        <translation>Die Zeit im Bett sowie sedentäre Zeit, Phasen und Unterbrechungen außerhalb des Betts sind nicht bekannt, wo das Modell Liegen nicht von Sitzen unterscheiden kann, etwa am Handgelenk und am Oberschenkel. Werden die Nächte als Liegen gelabelt, sind sie bekannt.</translation>
    </message>
    <message>
        <source>Sit-to-stands and sedentary breaks are not known from a sensor on the wrist.</source>
        <translation>Aufstehvorgänge und Sitzunterbrechungen lassen sich mit einem Sensor am Handgelenk nicht bestimmen.</translation>
    </message>
    <message>
        <source>Walking and steps are not known where standing is not told from walking for over a tenth of the worn time.</source>
        <translation>Gehen und Schritte sind nicht bekannt, wo für mehr als ein Zehntel der Tragezeit Stehen nicht von Gehen unterschieden wird.</translation>
    </message>
    <message>
        <source>the model is unsure of over 10% of too many valid days</source>
        <translation>das Modell ist an zu vielen gültigen Tagen über 10% der Zeit unsicher</translation>
    </message>
    <message>
        <source>the placement is an uncertain guess</source>
        <translation>der Trageort ist eine unsichere Vermutung</translation>
    </message>
    <message>
        <source>sitting or lying</source>
        <translation>Sitzen oder Liegen</translation>
    </message>
    <message>
        <source>standing or walking</source>
        <translation>Stehen oder Gehen</translation>
    </message>
    <message>
        <source>The built-in model cannot read &quot;%1&quot;: its mean acceleration is outside 0.6 to 3 g, so the unit is wrong or gravity was removed.</source>
        <translation>Das integrierte Modell kann „%1“ nicht lesen: Die mittlere Beschleunigung liegt außerhalb von 0,6 bis 3 g, also ist die Einheit falsch oder die Schwerkraft wurde entfernt.</translation>
    </message>
    <message>
        <source>%1: probability %2%.</source>
        <translation>%1: Wahrscheinlichkeit %2%.</translation>
    </message>
    <message>
        <source>A sensor on the wrist or the thigh cannot tell lying from sitting.</source>
        <translation>Ein Sensor am Handgelenk oder Oberschenkel kann Liegen nicht von Sitzen unterscheiden.</translation>
    </message>
    <message>
        <source>This wear period has no walking, so the upright axis is unknown. Mark a known posture.</source>
        <translation>Dieser Trageabschnitt enthält kein Gehen, daher ist die Hochachse unbekannt. Markieren Sie eine bekannte Haltung.</translation>
    </message>
    <message>
        <source>No option is clearly ahead: the likeliest, %1, has %2%.</source>
        <translation>Keine Option liegt klar vorn: Die wahrscheinlichste, %1, hat %2%.</translation>
    </message>
    <message>
        <source>There is no signal from a worn sensor at %1.</source>
        <translation>Bei %1 gibt es kein Signal eines getragenen Sensors.</translation>
    </message>
    <message numerus="yes">
        <source>The placement of %Ln recording(s) is a guess. Name it to be sure.</source>
        <translation>
            <numerusform>Der Trageort von %Ln Aufnahme ist eine Vermutung. Geben Sie ihn an, um sicherzugehen.</numerusform>
            <numerusform>Der Trageort von %Ln Aufnahmen ist eine Vermutung. Geben Sie ihn an, um sicherzugehen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Postures are unknown in a wear period without walking in %Ln recording(s), such as &quot;%1&quot;. Mark a known posture there.</source>
        <translation>
            <numerusform>In %Ln Aufnahme, „%1“, sind die Haltungen in einem Trageabschnitt ohne Gehen unbekannt. Markieren Sie dort eine bekannte Haltung.</numerusform>
            <numerusform>In %Ln Aufnahmen, etwa „%1“, sind die Haltungen in einem Trageabschnitt ohne Gehen unbekannt. Markieren Sie dort eine bekannte Haltung.</numerusform>
        </translation>
    </message>
    <message>
        <source>This needs a model of the study&apos;s own. The built-in model only classifies, captions and explains.</source>
        <translation>Dafür ist ein eigenes Modell der Studie nötig. Das integrierte Modell klassifiziert, beschreibt und erklärt nur.</translation>
    </message>
    <message>
        <source>The built-in model takes no step, decoding, preset or judge. Name one of the study&apos;s models.</source>
        <translation>Das integrierte Modell nimmt weder Schrittweite noch Dekodierung, Voreinstellung oder Entscheider an. Nennen Sie ein Modell der Studie.</translation>
    </message>
    <message>
        <source>Kinescribe&apos;s built-in model found its activities, for the placement %1.</source>
        <translation>Das integrierte Modell von Kinescribe hat ihre Aktivitäten erkannt, für den Trageort %1.</translation>
    </message>
    <message>
        <source>The model guessed the placement from the signal, and nobody has confirmed it.</source>
        <translation>Das Modell hat den Trageort aus dem Signal vermutet, und niemand hat ihn bestätigt.</translation>
    </message>
    <message numerus="yes">
        <source>The sensor kept its orientation within each of %Ln wear period(s).</source>
        <translation>
            <numerusform>Sie hat %Ln Trageabschnitt, in dem der Sensor seine Lage behielt.</numerusform>
            <numerusform>Sie hat %Ln Trageabschnitte, in denen der Sensor jeweils seine Lage behielt.</numerusform>
        </translation>
    </message>
    <message>
        <source>In a period without walking or a known posture there is no upright axis, and the model is unsure of the posture.</source>
        <translation>In einem Abschnitt ohne Gehen oder bekannte Haltung gibt es keine Hochachse, und das Modell ist über die Haltung unsicher.</translation>
    </message>
    <message>
        <source>Where the signal does not tell activities apart, the model names their group.</source>
        <translation>Wo das Signal Aktivitäten nicht unterscheidet, nennt das Modell ihre Gruppe.</translation>
    </message>
    <message>
        <source>With the built-in model, a sit-to-stand is any change from sitting or lying to standing or walking.</source>
        <translation>Beim integrierten Modell ist ein Aufstehvorgang jeder Wechsel vom Sitzen oder Liegen zum Stehen oder Gehen.</translation>
    </message>
    <message>
        <source>%1 (a guess, %2% confidence)</source>
        <translation>%1 (vermutet, Konfidenz %2%)</translation>
    </message>
    <message>
        <source>no axis</source>
        <translation>keine Achse</translation>
    </message>
    <message>
        <source>a known posture</source>
        <translation>bekannter Haltung</translation>
    </message>
    <message>
        <source>put back</source>
        <translation>neu angelegt</translation>
    </message>
    <message>
        <source>did not move</source>
        <translation>nicht verrutscht</translation>
    </message>
    <message>
        <source>Start time</source>
        <translation>Beginn</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Ende</translation>
    </message>
    <message>
        <source>Mark: %1</source>
        <translation>Markierung: %1</translation>
    </message>
    <message>
        <source>Wear periods</source>
        <translation>Trageabschnitte</translation>
    </message>
    <message>
        <source>wrist</source>
        <translation>Handgelenk</translation>
    </message>
    <message>
        <source>left wrist</source>
        <translation>linkes Handgelenk</translation>
    </message>
    <message>
        <source>right wrist</source>
        <translation>rechtes Handgelenk</translation>
    </message>
    <message>
        <source>waist</source>
        <translation>Taille</translation>
    </message>
    <message>
        <source>hip</source>
        <translation>Hüfte</translation>
    </message>
    <message>
        <source>left hip</source>
        <translation>linke Hüfte</translation>
    </message>
    <message>
        <source>right hip</source>
        <translation>rechte Hüfte</translation>
    </message>
    <message>
        <source>lower back</source>
        <translation>unterer Rücken</translation>
    </message>
    <message>
        <source>chest</source>
        <translation>Brust</translation>
    </message>
    <message>
        <source>trunk</source>
        <translation>Rumpf</translation>
    </message>
    <message>
        <source>thigh</source>
        <translation>Oberschenkel</translation>
    </message>
    <message>
        <source>left thigh</source>
        <translation>linker Oberschenkel</translation>
    </message>
    <message>
        <source>right thigh</source>
        <translation>rechter Oberschenkel</translation>
    </message>
    <message>
        <source>pocket</source>
        <translation>Hosentasche</translation>
    </message>
    <message>
        <source>left pocket</source>
        <translation>linke Hosentasche</translation>
    </message>
    <message>
        <source>right pocket</source>
        <translation>rechte Hosentasche</translation>
    </message>
    <message>
        <source>its rate is %1 Hz, and the model needs 12.5 Hz or more</source>
        <translation>ihre Rate ist %1 Hz, und das Modell braucht mindestens 12,5 Hz</translation>
    </message>
    <message>
        <source>gravity was removed from its acceleration</source>
        <translation>aus ihrer Beschleunigung wurde die Schwerkraft entfernt</translation>
    </message>
    <message>
        <source>its placement is &quot;%1&quot;, and the model supports the wrist, waist, hip, lower back, chest, thigh and pocket</source>
        <translation>ihr Trageort ist „%1“, und das Modell unterstützt Handgelenk, Taille, Hüfte, unteren Rücken, Brust, Oberschenkel und Hosentasche</translation>
    </message>
    <message>
        <source>it has no accelerometer</source>
        <translation>sie hat keinen Beschleunigungssensor</translation>
    </message>
    <message>
        <source>The built-in model cannot read &quot;%1&quot;: %2.</source>
        <translation>Das integrierte Modell kann die Aufnahme „%1“ nicht lesen: %2.</translation>
    </message>
    <message>
        <source>The mark from %1 s to %2 s must be a non-empty interval within the recording (0 to %3 s).</source>
        <translation>Die Markierung von %1 s bis %2 s muss ein nicht leeres Intervall innerhalb der Aufnahme sein (0 bis %3 s).</translation>
    </message>
    <message>
        <source>The recording has no orientation mark with the id %1.</source>
        <translation>Die Aufnahme hat keine Lagemarkierung mit der ID %1.</translation>
    </message>
    <message>
        <source>The name &quot;%1&quot; is reserved for the built-in model. Choose another name.</source>
        <translation>Der Name „%1“ ist für das integrierte Modell reserviert. Wählen Sie einen anderen Namen.</translation>
    </message>
    <message>
        <source>Confirm or correct the p&amp;lacement…</source>
        <translation>&amp;Trageort bestätigen oder korrigieren…</translation>
    </message>
    <message>
        <source>Show the wear per&amp;iods</source>
        <translation>Trageabschnitte &amp;zeigen</translation>
    </message>
    <message>
        <source>The sensor was put &amp;back here</source>
        <translation>Der Sensor wurde &amp;hier neu angelegt</translation>
    </message>
    <message>
        <source>Put back</source>
        <translation>Neu angelegt</translation>
    </message>
    <message>
        <source>The sensor did not &amp;move here</source>
        <translation>Der Sensor &amp;ist hier nicht verrutscht</translation>
    </message>
    <message>
        <source>Did not move</source>
        <translation>Nicht verrutscht</translation>
    </message>
    <message>
        <source>Known posture here: standing</source>
        <translation>Bekannte Haltung hier: Stehen</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>Stehen</translation>
    </message>
    <message>
        <source>Known posture here: sitting</source>
        <translation>Bekannte Haltung hier: Sitzen</translation>
    </message>
    <message>
        <source>Sitting</source>
        <translation>Sitzen</translation>
    </message>
    <message>
        <source>Known posture here: lying</source>
        <translation>Bekannte Haltung hier: Liegen</translation>
    </message>
    <message>
        <source>Lying</source>
        <translation>Liegen</translation>
    </message>
    <message>
        <source>Remove the orientation marks in the selection</source>
        <translation>Lagemarkierungen in der Auswahl entfernen</translation>
    </message>
    <message>
        <source>Remove mark</source>
        <translation>Markierung entfernen</translation>
    </message>
    <message>
        <source>Save the report as P&amp;DF…</source>
        <translation>Bericht als &amp;PDF speichern…</translation>
    </message>
    <message>
        <source>Save PDF…</source>
        <translation>PDF speichern…</translation>
    </message>
    <message>
        <source>Sign off…</source>
        <translation>Freigeben…</translation>
    </message>
    <message>
        <source>The built-in model can find the activities.</source>
        <translation>Das integrierte Modell kann die Aktivitäten erkennen.</translation>
    </message>
    <message>
        <source>%1 Drop a colleague&apos;s model file on the window, or label some signal and train one.</source>
        <translation>%1 Ziehen Sie eine Modelldatei von Kollegen auf das Fenster, oder labeln Sie etwas Signal und trainieren Sie ein Modell.</translation>
    </message>
    <message>
        <source>Choose or type a placement.</source>
        <translation>Wählen Sie einen Trageort oder geben Sie einen ein.</translation>
    </message>
    <message>
        <source>The recording has been removed.</source>
        <translation>Die Aufnahme wurde entfernt.</translation>
    </message>
    <message>
        <source>Placement: %1.</source>
        <translation>Trageort: %1.</translation>
    </message>
    <message>
        <source>Placement of %1: %2.</source>
        <translation>Trageort von %1: %2.</translation>
    </message>
    <message>
        <source>Open a recording that has an accelerometer.</source>
        <translation>Öffnen Sie eine Aufnahme mit Beschleunigungssensor.</translation>
    </message>
    <message>
        <source>Mark the selection:</source>
        <translation>Auswahl markieren:</translation>
    </message>
    <message>
        <source>Wear periods appear once the built-in model has found the activities.</source>
        <translation>Trageabschnitte erscheinen, sobald das integrierte Modell die Aktivitäten erkannt hat.</translation>
    </message>
    <message>
        <source>Orientation marks correct the built-in model, which is not the source of this recording&apos;s activities. Run it with Models › Classify.</source>
        <translation>Lagemarkierungen korrigieren das integrierte Modell, von dem die Aktivitäten dieser Aufnahme nicht stammen. Starten Sie es mit Modelle › Klassifizieren.</translation>
    </message>
    <message>
        <source>The selection contains no orientation mark.</source>
        <translation>Die Auswahl enthält keine Lagemarkierung.</translation>
    </message>
    <message>
        <source>Mark a known posture…</source>
        <translation>Bekannte Haltung markieren…</translation>
    </message>
    <message>
        <source>No upright axis. Drag across a posture that you know</source>
        <translation>Keine Hochachse. Ziehen Sie über eine Haltung, die Sie kennen</translation>
    </message>
    <message>
        <source>The built-in model</source>
        <translation>Das integrierte Modell</translation>
    </message>
    <message>
        <source>This needs a classifier of the study&apos;s own, because the built-in model holds no examples. Train one with Models › Train.</source>
        <translation>Dafür ist ein eigener Klassifikator der Studie nötig, denn das integrierte Modell enthält keine Beispiele. Trainieren Sie einen mit Modelle › Trainieren.</translation>
    </message>
    <message>
        <source>%1, by the built-in model: %2</source>
        <translation>%1, laut integriertem Modell: %2</translation>
    </message>
    <message>
        <source>from the file, or else guessed from the signal</source>
        <translation>aus der Datei, sonst aus dem Signal vermutet</translation>
    </message>
    <message>
        <source>Or drop a recording on this window to get its diary. You can also drop a study or a data set.</source>
        <translation>Oder ziehen Sie eine Aufnahme auf dieses Fenster, um ihr Tagebuch zu erhalten. Auch eine Studie oder ein Datensatz ist möglich.</translation>
    </message>
    <message>
        <source>The study is saved in %1.</source>
        <translation>Die Studie ist in %1 gespeichert.</translation>
    </message>
    <message>
        <source>Walking used</source>
        <translation>Genutztes Gehen</translation>
    </message>
    <message>
        <source>Sitting or lying, bed included</source>
        <translation>Sitzen oder Liegen, mit Bettzeit</translation>
    </message>
    <message>
        <source>Confirm placement</source>
        <translation>Trageort bestätigen</translation>
    </message>
    <message>
        <source>For %1 no walking shows which way is up, so postures are unsure. Select some seconds there in which the person stood, or else sat upright.</source>
        <translation>Für %1 zeigt kein Gehen, wo oben ist, daher sind die Haltungen unsicher. Wählen Sie dort einige Sekunden aus, in denen die Person stand oder sonst aufrecht saß.</translation>
    </message>
</context>
</TS>
