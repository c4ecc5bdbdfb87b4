#pragma once

#include "core/models/classifier/reasoner.h"
#include "core/study/memory_store.h"

namespace ks {

/// Those of the spans that lie within one of the reader's stretches.
std::vector<WindowRequest> windowsOf(ViewReader &reader, const std::vector<Interval> &spans);
std::vector<Interval> slideWindow(Interval span, Micros window, Micros step);

/// Classifies one person's recordings with that person's memory: the labels that people made in them, and the stored
/// episodes that passed the gate.
class PersonClassifier
{
public:
    /// The gated episodes of the `redone` recordings are left out, since classifying those renews them.
    PersonClassifier(const Study &study, Reasoner &reasoner, Id model, const QString &person,
                     const std::vector<Recording> &redone);

    PersonalMemory &memory() { return m_memory; }

    Segments classify(ViewReader &reader, Interval range, Micros step, Deliberation how, const Progress &progress);
    std::vector<Episode> episodes() const;

private:
    std::vector<Episode> confirmedEpisodes(const Study &study, const Recording &recording) const;
    void recall(const Study &study, const Recording &recording, const std::vector<Episode> &episodes,
                std::vector<Recollection> &recalled);

    Reasoner &m_reasoner;
    PersonalMemory m_memory;
};

} // namespace ks
