#include "core/report/visit_tables.h"

namespace ks {
namespace {

/// A measure or an activity.
struct Quantity
{
    QString title;
    const MeasureInfo *info;
    Id activity = 0;

    Figure in(const Period &period) const
    {
        if (activity == 0)
            return period[info->measure];
        if (period.activities.contains(activity))
            return period.activities.at(activity);
        return period.activities.empty() ? Figure() : Figure{0};
    }

    bool needsModel() const { return activity != 0 || info->measure >= Measure::InBed; }
};

std::vector<Quantity> quantitiesOf(const VisitSummary &summary)
{
    std::vector<Quantity> all;
    for (const MeasureInfo &info : allMeasures())
        all.push_back({info.title, &info});
    for (const Activity &activity : summary.ontology.inTreeOrder())
        all.push_back(
            {QString(3 * (std::ssize(summary.ontology.path(activity.id)) - 1), u' ') + readableName(activity.name),
             &infoOf(Measure::Wear), activity.id});
    std::erase_if(all, [&](const Quantity &quantity) {
        // A count of nothing is a finding; a state or an activity that never occurs is only a longer table.
        const bool showsZero = quantity.activity == 0 && quantity.info->measure != Measure::Clipped &&
                               quantity.info->measure != Measure::Unclassified &&
                               quantity.info->measure != Measure::Unsure;
        const auto has = [&](const Period &period) {
            return quantity.in(period).value.value_or(-1) > (showsZero ? -1 : 0);
        };
        return !has(summary.headline) && std::ranges::none_of(summary.days, has);
    });
    return all;
}

void addCell(LinkedTable &linked, const VisitSummary &summary, const QString &text, const Figure &figure,
             bool needsModel)
{
    const std::pair place(int(linked.table.rows.size()) - 1, int(linked.table.rows.back().size()));
    linked.table.rows.back().push_back({text, figure.value.value_or(NAN)});
    linked.evidence[place] = figure.evidence;
    if (needsModel && figure.value &&
        summary.restsOnModel(figure.evidence.empty() ? Intervals{summary.visit.extent()} : figure.evidence))
        linked.unreviewed.insert(place);
}

void addFigure(LinkedTable &linked, const VisitSummary &summary, const Quantity &quantity, const Period &period)
{
    const Figure figure = quantity.in(period);
    QString text = quantity.info->text(figure.value);
    // Beside a week of others, a time has room for whole minutes only.
    const Micros minutes =
        std::llround(figure.value.value_or(0) * (quantity.info->unit == MeasureInfo::Unit::Hours ? 60 : 1));
    if (quantity.info->unit <= MeasureInfo::Unit::Minutes && minutes > 0 && linked.table.header.size() > 5)
        text = minutes < 60 ? fill(Tr::tr("%1 min"), minutes)
                            : fill(Tr::tr("%1 h %2"), minutes / 60, toText(minutes % 60).rightJustified(2, u'0'));
    addCell(linked, summary, text, figure, quantity.needsModel());
}

} // namespace

QString headlineTitle(const VisitSummary &summary)
{
    return summary.days.empty() ? Tr::tr("All recordings")
                                : Tr::tr("Mean of %n valid day(s)", nullptr, summary.validDays());
}

LinkedTable figureTable(const VisitSummary &summary, const Identity &identity)
{
    LinkedTable linked{{{}, {QString(), summary.days.empty() ? headlineTitle(summary) : Tr::tr("Valid days,\nmean")}}};
    for (const Period &one : summary.days)
        linked.table.header << fill("%1\n%2", QLocale().toString(identity.date(one.date), Tr::tr("ddd d MMM")),
                                    one.valid ? Tr::tr("valid") : Tr::tr("not valid"));
    for (const Quantity &quantity : quantitiesOf(summary)) {
        linked.table.rows.push_back({{quantity.title}});
        addFigure(linked, summary, quantity, summary.headline);
        for (const Period &one : summary.days)
            addFigure(linked, summary, quantity, one);
    }
    return linked;
}

LinkedTable changeTable(const VisitSummary &summary, const Identity &identity)
{
    if (!summary.previous)
        return {};
    LinkedTable linked{
        {{},
         {Tr::tr("Mean of the valid days"), fill(Tr::tr("From %1"), identity.dateText(summary.previous->date)),
          Tr::tr("This visit"), Tr::tr("Change")}}};
    for (const Quantity &quantity : quantitiesOf(summary)) {
        const Figure before = quantity.in(*summary.previous);
        const Figure now = quantity.in(summary.headline);
        if (!before.value || !now.value)
            continue;
        linked.table.rows.push_back({{quantity.title}, {quantity.info->text(before.value), before.value}});
        addFigure(linked, summary, quantity, summary.headline);
        const double change = *now.value - *before.value;
        const QString sign = change < 0 ? QString("−") : QString("+");
        const QString share =
            *before.value > 0 ? fill(" (%1%2%)", sign, std::lround(100 * std::abs(change) / *before.value)) : QString();
        addCell(linked, summary, sign + quantity.info->text(std::abs(change)) + share, {change, now.evidence},
                quantity.needsModel());
    }
    return linked;
}

LinkedTable boutTable(const VisitSummary &summary)
{
    LinkedTable linked{{{}, {Tr::tr("In the whole visit"), Tr::tr("Number"), Tr::tr("Time")}}};
    const auto addRow = [&](const QString &title, const Intervals &spans) {
        const double hours = toSeconds(lengthOf(spans)) / 3600;
        linked.table.rows.push_back({{title}});
        addCell(linked, summary, QLocale().toString(qlonglong(spans.size())), {double(spans.size()), spans}, true);
        addCell(linked, summary, lengthOf(spans) > std::ssize(spans) ? hoursText(hours) : QString("–"), {hours, spans},
                true);
    };
    const auto addBins = [&](const QString &kind, const Intervals &bouts, const std::vector<Micros> &edges) {
        for (std::size_t bin = 0; !bouts.empty() && bin <= edges.size(); ++bin) {
            const Interval lengths{bin == 0 ? 0 : edges[bin - 1], bin == edges.size() ? INT64_MAX : edges[bin]};
            Intervals own;
            std::ranges::copy_if(bouts, std::back_inserter(own),
                                 [&](Interval bout) { return lengths.contains(bout.length()); });
            if (bin == 0)
                addRow(fill(Tr::tr("%1, under %2"), kind, durationText(lengths.end)), own);
            else
                addRow(bin == edges.size()
                           ? fill(Tr::tr("%1, %2 or more"), kind, durationText(lengths.start))
                           : fill(Tr::tr("%1, %2 to %3"), kind, durationText(lengths.start), durationText(lengths.end)),
                       own);
        }
    };
    addBins(Tr::tr("Sedentary"), summary.bouts.sedentary, {30 * minute, hour, 2 * hour, 4 * hour});
    addBins(Tr::tr("Walking"), summary.bouts.walking, {minute, 5 * minute, 10 * minute});
    std::map<std::pair<Posture, Posture>, Intervals> kinds;
    for (const Transition &transition : summary.bouts.transitions)
        kinds[{transition.from, transition.to}].push_back(transition.span);
    for (const auto &[kind, spans] : kinds)
        addRow(fill(Tr::tr("From %1 to %2"), postureName(kind.first), postureName(kind.second)), spans);
    return linked;
}

} // namespace ks
