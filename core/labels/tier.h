#pragma once

#include "core/base/text.h"
#include "core/labels/segment.h"

namespace ks {

/// In an exclusive tier, and one of captions, a new mark trims those under it. The last two hold text, not activities.
enum class TierForm : std::uint8_t { Exclusive, Overlapping, Points, Text, Captions };
NLOHMANN_JSON_SERIALIZE_ENUM(TierForm, {{TierForm::Text, "text"},
                                        {TierForm::Exclusive, "exclusive"},
                                        {TierForm::Overlapping, "overlapping"},
                                        {TierForm::Points, "points"},
                                        {TierForm::Captions, "captions"}})

/// One annotation. A point lasts a microsecond.
struct Mark
{
    Interval span;
    Id activity = 0;
    QString text;
    Id id = 0;

    QString title(const Ontology &ontology) const
    {
        return ontology.contains(activity) ? ontology.at(activity).name : text;
    }
    bool operator==(const Mark &) const = default;
};

/// An annotator's row of marks. Id 0 stands for the recording's labels, which the models learn from.
struct Tier
{
    Id id = 0;
    QString name;
    QString annotator;
    TierForm form = TierForm::Exclusive;
    std::vector<Mark> marks; ///< By start.

    static Tier ofLabels(const Segments &labels);

    bool isExclusive() const { return form == TierForm::Exclusive || form == TierForm::Captions; }
    bool holdsText() const { return form == TierForm::Text || form == TierForm::Captions; }
    /// "Posture (Ana)".
    QString title() const { return annotator.isEmpty() ? name : fill("%1 (%2)", name, annotator); }
    /// For each mark the first row, from 0, in which it overlaps no earlier one.
    std::vector<int> rows() const;
    bool operator==(const Tier &) const = default;
};

/// The name of the labels' tier in files, in every language.
inline const QString labelsTierName = "Labels";

} // namespace ks
