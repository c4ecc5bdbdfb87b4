// A visit's report: what a reader needs first on the first page, then charts, tables, the diary and the method.
#include "core/diary/narrative.h"
#include "core/report/method_text.h"
#include "core/report/mounting_report.h"
#include "core/report/pages.h"
#include "core/report/visit_chart.h"
#include "core/report/visit_files.h"

#include <numeric>

namespace ks {
namespace {

class ReportWriter
{
public:
    ReportWriter(const VisitSummary &summary, const Identity &identity)
        : m_summary(summary), m_identity(identity), m_figures(figureTable(summary, identity)),
          m_pages(fill(Tr::tr("Activity report for %1"), identity.person),
                  fill("%1 · %2", identity.person,
                       summary.isSimulated() ? Tr::tr("Simulated data. Kinescribe is not a medical device.")
                                             : Tr::tr("Kinescribe is not a medical device.")))
    {
    }

    QByteArray write()
    {
        writeTitle();
        writeTiles();
        writeChart(m_summary.days.empty() ? Tr::tr("The recordings") : Tr::tr("Coverage and activity, day by day"),
                   VisitChart::Form::Strips, VisitChart::byActivity);
        writeFlags();
        writeNotes();
        if (!m_summary.days.empty() && !m_summary.headline.activities.empty())
            writeChart(Tr::tr("Time in each activity"), VisitChart::Form::Bars, VisitChart::byActivity);
        if (!m_summary.days.empty() && !m_summary.visit.epochs.empty())
            writeChart(Tr::tr("Time at each intensity"), VisitChart::Form::Bars, VisitChart::byIntensity);
        writeTable(Tr::tr("Figures"), m_figures);
        writeTable(Tr::tr("Change since the previous visit"), changeTable(m_summary, m_identity));
        writeTable(Tr::tr("Bouts and transitions"), boutTable(m_summary));
        writeDiary();
        writeTable(Tr::tr("Wear periods"), createWearPeriodTable(m_summary, m_identity));
        m_pages.heading(Tr::tr("Method"));
        m_pages.setFont(8);
        for (const QString &paragraph : methodText(m_summary, m_identity))
            m_pages.paragraph(paragraph, m_ink.text);
        m_pages.paragraph(fill(Tr::tr("Made with Kinescribe %1, which is not a medical device. Do not base a diagnosis "
                                      "or a treatment on this report alone."),
                               QString(KINESCRIBE_VERSION)),
                          m_ink.text);
        return m_pages.finish();
    }

private:
    void writeTitle()
    {
        const Visit &visit = m_summary.visit;
        m_pages.setFont(17, QFont::DemiBold);
        m_pages.paragraph(fill(m_summary.isSimulated() ? Tr::tr("Activity report for %1 (simulated)")
                                                       : Tr::tr("Activity report for %1"),
                               m_identity.person),
                          m_ink.text);
        QStringList facts;
        if (visit.clock.startUtc)
            facts << fill(Tr::tr("%1 to %2"), m_identity.dateText(visit.clock.wallTime(0).date()),
                          m_identity.dateText(visit.clock.wallTime(visit.duration - 1).date()));
        if (m_identity.isPseudonym)
            facts << Tr::tr("pseudonymised, with shifted dates");
        else if (visit.clock.startUtc)
            facts << (visit.clock.zone.isEmpty() ? Tr::tr("the device's clock") : visit.clock.zone);
        for (const Visit::Part &part : visit.parts) {
            if (&part == &visit.parts.front() || part.mounting)
                facts << formatPlacement(part);
        }
        facts.removeDuplicates();
        m_pages.setFont(9.5);
        m_pages.paragraph(facts.join(" · "), m_ink.quiet);

        QString status = fill(Tr::tr("Review status: %1"), statusName(m_summary.status()));
        if (m_summary.review.status)
            status = fill(Tr::tr("%1, set by the reviewer. By the rules it is %2: %3."),
                          m_identity.isPseudonym ? status : fill("%1 (%2)", status, m_summary.review.reason),
                          statusName(m_summary.ruledStatus), m_summary.ruledReason);
        else
            status = fill("%1 (%2).", status, m_summary.ruledReason);
        m_pages.setFont(9.5, QFont::DemiBold);
        m_pages.paragraph(status, m_summary.status() == ReviewStatus::Ok ? m_ink.text : QColor(0xb3261e));
    }

    /// Returns the headline hours of the activity for sitting or lying, or null if there is none or it omits any.
    const Figure *findSedentaryTotal() const
    {
        const auto &activities = m_summary.headline.activities;
        const auto group = std::ranges::find(activities, Posture::Sedentary,
                                             [this](const auto &entry) { return m_summary.postures.at(entry.first); });
        const bool isComplete =
            group != activities.end() && std::ranges::all_of(activities, [&](const auto &entry) {
                const Posture posture = m_summary.postures.at(entry.first);
                return (posture != Posture::Sitting && posture != Posture::Lying && posture != Posture::Sedentary) ||
                       m_summary.ontology.isWithin(entry.first, group->first);
            });
        return isComplete ? &group->second : nullptr;
    }

    void writeTiles()
    {
        struct Tile
        {
            QString value;
            QString title;
            bool unreviewed = false;
        };
        std::vector<Tile> tiles{{fill(Tr::tr("%1%"), std::lround(100 * m_summary.coverage())), Tr::tr("Coverage")}};
        if (!m_summary.days.empty())
            tiles.push_back(
                {fill(Tr::tr("%1 of %2"), m_summary.validDays(), m_summary.days.size()), Tr::tr("Valid days")});
        for (const Measure measure : {Measure::Wear, Measure::Enmo, Measure::Steps, Measure::Walking,
                                      Measure::Sedentary, Measure::SitToStand, Measure::InBed, Measure::Moderate,
                                      Measure::Light, Measure::Cadence, Measure::Inactive, Measure::Vigorous}) {
            if (const Figure &figure = m_summary.headline[measure]; figure.value && tiles.size() < 12)
                tiles.push_back({infoOf(measure).text(figure.value), infoOf(measure).title,
                                 measure >= Measure::InBed && m_summary.restsOnModel(figure.evidence)});
            else if (const Figure *total = findSedentaryTotal(); measure == Measure::Sedentary && total != nullptr)
                tiles.push_back({infoOf(measure).text(total->value), Tr::tr("Sitting or lying, bed included"),
                                 m_summary.restsOnModel(total->evidence)});
        }
        m_pages.heading(headlineTitle(m_summary));
        QPainter &painter = m_pages.painter();
        QRectF line;
        for (int count = 0; const Tile &tile : tiles) {
            line = count % 4 == 0 ? m_pages.take(52) : line;
            const double width = (line.width() + 6) / 4;
            const QRectF place(count++ % 4 * width, line.top(), width - 6, 46);
            painter.fillRect(place, mix(m_ink.paper, m_ink.text, 0.05));
            m_pages.setFont(13, QFont::DemiBold, tile.unreviewed);
            painter.setPen(m_ink.text);
            painter.drawText(place.adjusted(9, 5, 0, 0), tile.value);
            m_pages.setFont(7.8);
            painter.setPen(m_ink.quiet);
            painter.drawText(place.adjusted(9, 0, 0, -6), Qt::AlignBottom, tile.title);
        }
        if (!m_figures.unreviewed.empty()) {
            m_pages.setFont(8, QFont::Normal, true);
            m_pages.paragraph(Tr::tr("Italics mark what rests on a model's findings that nobody has reviewed."),
                              m_ink.quiet);
        }
        m_pages.setFont(8);
        for (const QString &reason : explainUnknownFigures(m_summary))
            m_pages.paragraph(reason, m_ink.text);
    }

    void writeChart(const QString &title, VisitChart::Form form, int grouping)
    {
        constexpr double rowHeight = 30;
        constexpr int rowsUnderAxis = 14;
        const VisitChart chart(m_summary, m_identity, form, grouping, m_ink);
        const auto heightFrom = [&](int row) {
            return rowHeight * std::min(chart.rowCount() - row, rowsUnderAxis) + 50;
        };
        m_pages.heading(title, heightFrom(0) + 16);
        m_pages.setFont(7.8);
        QPainter &painter = m_pages.painter();
        for (int row = 0; row < chart.rowCount(); ++row) {
            if (row % rowsUnderAxis == 0)
                chart.paintAxis(painter, m_pages.take(16, heightFrom(row)).adjusted(-6, 0, 0, 0));
            chart.paintRow(painter, m_pages.take(rowHeight).adjusted(-6, 0, 0, 0), row);
        }
        const QFontMetricsF metrics(painter.font(), painter.device());
        const double height = chart.paintLegend(nullptr, metrics, {0, 0, m_pages.width(), 0});
        chart.paintLegend(&painter, metrics, m_pages.take(height + 6).adjusted(0, 6, 0, 0));
    }

    void writeFlags()
    {
        if (m_summary.days.empty())
            return;
        m_pages.heading(Tr::tr("Flags"), 20);
        if (m_summary.flags.empty())
            m_pages.paragraph(Tr::tr("No rule raised a flag."), m_ink.quiet);
        for (const Flag &flag : m_summary.flags) {
            m_pages.setFont(9, QFont::Normal, m_summary.restsOnModel(flag.evidence));
            m_pages.paragraph(flag.date.isValid() ? fill("%1: %2", m_identity.dateText(flag.date), flag.text)
                                                  : flag.text,
                              m_ink.text);
        }
    }

    void writeNotes()
    {
        const VisitReview &review = m_summary.review;
        m_pages.heading(Tr::tr("Notes and sign-off"), 36);
        if (!m_identity.isPseudonym && !review.notes.isEmpty())
            m_pages.paragraph(review.notes, m_ink.text);
        m_pages.setFont(9, QFont::DemiBold);
        if (!m_summary.isSigned())
            m_pages.paragraph(review.signedOn.isEmpty()
                                  ? Tr::tr("Not signed off.")
                                  : Tr::tr("Not signed off: the figures have changed since they were."),
                              m_ink.text);
        else
            m_pages.paragraph(m_identity.isPseudonym
                                  ? Tr::tr("Signed off by the reviewer.")
                                  : fill(Tr::tr("Signed off by %1 on %2."), review.reviewer,
                                         m_identity.dateText(QDate::fromString(review.signedOn, Qt::ISODate))),
                              m_ink.text);
    }

    void writeTable(const QString &title, const LinkedTable &linked)
    {
        constexpr int columnsOnPage = 9;
        if (linked.table.rows.empty())
            return;
        m_pages.heading(title, std::min(30 + 16.5 * double(linked.table.rows.size()), 400.0));
        const int count = int(linked.table.header.size()) - 1;
        const int perTable = (count - 1) / ((count - 1) / columnsOnPage + 1) + 1;
        for (int first = 1; first <= count; first += perTable) {
            std::vector<int> columns(std::min(perTable, count + 1 - first));
            std::iota(columns.begin(), columns.end(), first);
            m_pages.table(linked, columns);
        }
    }

    void writeDiary()
    {
        const Visit &visit = m_summary.visit;
        m_pages.heading(Tr::tr("Diary"));
        for (const DiaryEntry &entry : diaryOutline(m_summary)) {
            const Visit::Part *part = visit.partOf(visit.placeOf(entry.span).recording);
            m_pages.take(2, 50);
            m_pages.setFont(9, QFont::DemiBold);
            m_pages.paragraph(m_summary.days.empty()
                                  ? m_identity.nameOf(visit, *part)
                                  : m_identity.dateText(visit.clock.wallTime(entry.span.start).date()),
                              m_ink.text);
            m_pages.setFont(9, QFont::Normal, entry.unreviewed);
            m_pages.paragraph(entry.text, m_ink.text);
            m_pages.setFont(9);
            for (const Caption &caption :
                 m_identity.isPseudonym ? std::span<const Caption>() : overlapping(visit.written, entry.span))
                m_pages.paragraph(fill("%1: %2",
                                       visit.clock.startUtc ? visit.clock.spanText(caption.span, minute)
                                                            : m_summary.whenText(caption.span),
                                       caption.text),
                                  m_ink.text, 14);
        }
    }

    const VisitSummary &m_summary;
    const Identity &m_identity;
    const ChartInk m_ink;
    LinkedTable m_figures;
    Pages m_pages;
};

} // namespace

QByteArray pdfReport(const VisitSummary &summary, const Identity &identity)
{
    return ReportWriter(summary, identity).write();
}

} // namespace ks
