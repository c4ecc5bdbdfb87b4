#include "core/diary/query.h"

namespace ks {
namespace {

using Asks = DiaryQuery::Asks;
using Times = std::vector<std::pair<Interval, QString>>;

class Answering
{
public:
    Answering(const VisitSummary &summary, const DiaryQuery &query)
        : m_summary(summary), m_query(query), m_times(query.times)
    {
        for (const Period &one : query.times.empty() ? std::span(summary.days) : std::span<const Period>())
            m_times.emplace_back(one.span, summary.visit.clock.dateText(one.span.start));
        if (m_times.empty())
            m_times.emplace_back(summary.visit.extent(), Tr::tr("all recordings"));
    }

    DiaryAnswer search() const
    {
        // The index lives only as long as the question, so that it is never stale and leaves no trace.
        Database index(":memory:", Database::Access::Create);
        index.script("CREATE VIRTUAL TABLE diary USING fts5(words, tokenize = 'porter unicode61')");
        std::vector<DiaryEntry> sentences;
        for (const auto &[span, name] : m_query.times.empty() ? Times{{m_summary.visit.extent(), {}}} : m_times)
            std::ranges::move(sentencesIn(m_summary, span), std::back_inserter(sentences));
        index.transaction([&] {
            for (std::size_t row = 0; row < sentences.size(); ++row) {
                QStringList words = wordsOf(sentences[row].text);
                for (const Spell &spell : overlapping(m_summary.visit.spells, sentences[row].span))
                    words << wordsOf(spell.name(m_summary.ontology));
                index.run("INSERT INTO diary (rowid, words) VALUES (?, ?)", row, words.join(u' '));
            }
        });
        QStringList terms;
        for (QString word : m_query.words)
            terms << u'"' + word.remove(u'"') + u'"';
        DiaryAnswer answer;
        for (const auto &[row] : index.rows<std::size_t>("SELECT rowid FROM diary WHERE diary MATCH ? ORDER BY rowid",
                                                         terms.isEmpty() ? QString("\"\"") : terms.join(u' ')))
            answer.links.push_back(sentences.at(row));
        answer.value = double(answer.links.size());
        answer.text = fill(Tr::tr("Sentences with \"%1\": %2."), m_query.words.join(u' '), answer.links.size());
        return answer;
    }

    DiaryAnswer doing() const
    {
        DiaryAnswer answer;
        for (const auto &[span, name] : m_times) {
            const DiaryEntry whole = sumUp(m_summary, span, DiaryEntry::Level::Day);
            answer.text += fill("%1: %2\n", name, whole.text);
            std::ranges::move(m_times.size() == 1 ? unfold(m_summary, whole) : std::vector{whole},
                              std::back_inserter(answer.links));
        }
        answer.text.chop(1);
        return answer;
    }

    /// Of an activity or a measure.
    DiaryAnswer about() const
    {
        DiaryAnswer answer;
        QStringList lines;
        Intervals all;
        for (const auto &[span, name] : m_times) {
            const Period period = m_summary.measure(span);
            const Figure figure = figureIn(period);
            const bool begun = m_query.asks != Asks::HowLong && !all.empty() && !figure.evidence.empty() &&
                               all.back().end == figure.evidence.front().start;
            if (begun)
                all.back().end = figure.evidence.front().end;
            all.insert(all.end(), figure.evidence.begin() + (begun ? 1 : 0), figure.evidence.end());
            const std::optional<double> value = valueOf(figure, begun);
            if (value)
                answer.value = answer.value.value_or(0) + *value;
            const double missing = toSeconds(span.length()) / 3600 - period[Measure::Wear].value.value_or(0);
            lines << fill(missing >= 0.25 && m_summary.visit.clock.startUtc ? Tr::tr("%1: %2 (%3 not measured)")
                                                                            : Tr::tr("%1: %2%3"),
                          name, valueText(value),
                          missing >= 0.25 && m_summary.visit.clock.startUtc ? hoursText(missing) : QString());
        }
        if (!answer.value)
            return {fill(explainLimits().isEmpty()
                             ? Tr::tr("%1: not known. No model or label tells of it in that time.")
                             : Tr::tr("%1: not known."),
                         subjectName())};
        if (m_query.asks == Asks::Before || m_query.asks == Asks::After)
            return neighbours(all);
        if (m_query.asks != Asks::HowLong && m_query.asks != Asks::HowOften)
            return occasions(all);
        if (m_query.measure && !infoOf(*m_query.measure).isTotal() && m_times.size() > 1)
            answer.value.reset();
        else if (m_times.size() > 1)
            lines.prepend(fill(Tr::tr("%1 in all"), valueText(answer.value)));
        answer.text = fill("%1, %2", subjectName(), lines.join(u'\n'));
        answer.links = linksTo(all);
        return answer;
    }

    /// Returns a sentence for each reason why the subject is unknown in some of the requested time.
    QStringList explainLimits() const
    {
        QStringList sentences;
        std::map<Id, Micros> groupDurations;
        for (const auto &[span, name] : m_times) {
            if (m_query.measure) {
                for (const Limitation &limitation : findLimitations(m_summary, m_summary.measure(span))) {
                    if (limitation.measures.contains(*m_query.measure))
                        sentences << limitation.reason;
                }
            } else {
                for (const auto &[group, duration] : sumGroupAnswers(m_summary, m_query.activity, span))
                    groupDurations[group] += duration;
            }
        }
        for (const auto &[group, duration] : groupDurations)
            sentences << fill(Tr::tr("For %1 the activity is known only as \"%2\", which may include it."),
                              hoursText(toSeconds(duration) / 3600), readableName(m_summary.ontology.at(group).name));
        sentences.removeDuplicates();
        return sentences;
    }

private:
    QString subjectName() const
    {
        QString name = m_query.measure ? infoOf(*m_query.measure).title
                                       : readableName(m_summary.ontology.at(m_query.activity).name);
        return name.replace(0, 1, name.left(1).toUpper());
    }

    bool isTime() const { return !m_query.measure || infoOf(*m_query.measure).unit <= MeasureInfo::Unit::Minutes; }
    bool countsOccasions() const { return isTime() && m_query.asks != Asks::HowLong; }

    Figure figureIn(const Period &period) const
    {
        Figure figure = m_query.measure ? period[*m_query.measure] : Figure();
        if (!m_query.measure && period.activities.contains(m_query.activity))
            figure = period.activities.at(m_query.activity);
        else if (!m_query.measure && !period.activities.empty() && (m_summary.days.empty() || isClassified(period)) &&
                 sumGroupAnswers(m_summary, m_query.activity, period.span).empty())
            figure.value = 0;
        if (!countsOccasions())
            return figure;
        // A pause of a few seconds does not make two occasions, but a gap does.
        Intervals occasions;
        for (const Interval span : figure.evidence) {
            const Interval pause{occasions.empty() ? 0 : occasions.back().end, span.start};
            if (!occasions.empty() && pause.length() < 10 * second &&
                std::ranges::all_of(overlapping(m_summary.visit.spells, pause), &Spell::isWorn))
                occasions.back().end = span.end;
            else
                occasions.push_back(span);
        }
        return {figure.value, occasions};
    }

    /// `begun` says that the first occasion goes on from the stretch before.
    std::optional<double> valueOf(const Figure &figure, bool begun) const
    {
        if (!figure.value || !isTime())
            return figure.value;
        return countsOccasions() ? double(figure.evidence.size()) - (begun ? 1 : 0)
                                 : toSeconds(lengthOf(figure.evidence));
    }

    QString valueText(std::optional<double> value) const
    {
        if (!value)
            return Tr::tr("not known");
        if (m_query.measure && !isTime())
            return infoOf(*m_query.measure).text(value);
        return countsOccasions() ? Tr::tr("%Ln time(s)", nullptr, int(*value)) : hoursText(*value / 3600);
    }

    std::vector<DiaryEntry> linksTo(const Intervals &spans) const
    {
        std::vector<DiaryEntry> links;
        for (const Interval span : spans)
            links.push_back(
                {DiaryEntry::Level::Action, span, subjectName(), m_query.activity, m_summary.restsOnModel({span})});
        return links;
    }

    DiaryAnswer occasions(Intervals spans) const
    {
        if (spans.empty())
            return {fill(Tr::tr("%1: not found in the time that was measured."), subjectName()), 0};
        if (m_query.asks != Asks::When)
            spans = {m_query.asks == Asks::First ? spans.front() : spans.back()};
        return {spans.size() == 1 ? fill("%1: %2.", subjectName(), m_summary.whenText(spans.front()))
                                  : fill(Tr::tr("%1: %2 times. First on %3; last on %4."), subjectName(), spans.size(),
                                         m_summary.whenText(spans.front()), m_summary.whenText(spans.back())),
                double(spans.size()), linksTo(spans)};
    }

    /// The nearest activity that is no mere change of posture, within a minute and never across a gap.
    const Spell *neighbourOf(Interval span) const
    {
        const bool before = m_query.asks == Asks::Before;
        const auto near = overlapping(m_summary.visit.spells, before ? Interval{span.start - minute, span.start}
                                                                     : Interval{span.end, span.end + minute});
        for (std::size_t step = 0; step < near.size(); ++step) {
            const Spell &spell = near[before ? near.size() - 1 - step : step];
            if (!spell.isWorn())
                break;
            if (spell.activity != 0 && m_summary.postures.at(spell.activity) != Posture::Changing)
                return &spell;
        }
        return nullptr;
    }

    DiaryAnswer neighbours(const Intervals &spans) const
    {
        if (spans.empty())
            return occasions(spans);
        DiaryAnswer answer{.value = double(spans.size())};
        std::map<QString, int> counts;
        for (const Interval span : spans) {
            const Spell *spell = neighbourOf(span);
            ++counts[spell != nullptr ? spell->name(m_summary.ontology) : Tr::tr("not known")];
            if (spell != nullptr)
                answer.links.push_back({DiaryEntry::Level::Action, spell->span, spell->name(m_summary.ontology),
                                        spell->activity, !spell->reviewed});
        }
        std::vector<std::pair<QString, int>> ranked(counts.begin(), counts.end());
        std::ranges::stable_sort(ranked, std::greater(), &std::pair<QString, int>::second);
        QStringList parts;
        for (const auto &[name, count] : ranked)
            parts << fill("%1 (%2)", name, Tr::tr("%Ln time(s)", nullptr, count));
        answer.text = fill(m_query.asks == Asks::Before ? Tr::tr("Before %1: %2.") : Tr::tr("After %1: %2."),
                           subjectName().toLower(), parts.join(", "));
        return answer;
    }

    const VisitSummary &m_summary;
    const DiaryQuery &m_query;
    Times m_times;
};

} // namespace

DiaryAnswer answerQuery(const VisitSummary &summary, const DiaryQuery &query)
{
    const Answering answering(summary, query);
    if (query.asks == Asks::Search)
        return answering.search();
    DiaryAnswer answer = query.asks == Asks::Doing ? answering.doing() : answering.about();
    for (const QString &sentence : query.asks == Asks::Doing ? QStringList() : answering.explainLimits())
        answer.text += u'\n' + sentence;
    if (!query.words.isEmpty())
        answer.text += u'\n' + fill(Tr::tr("Not taken into account: \"%1\"."), query.words.join(u' '));
    if (std::ranges::any_of(answer.links, &DiaryEntry::unreviewed) &&
        (!query.measure || *query.measure >= Measure::InBed))
        answer.text += u'\n' + Tr::tr("This rests on a model's findings that nobody has reviewed.");
    return answer;
}

} // namespace ks
