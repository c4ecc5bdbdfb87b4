#include "widgets/diary/visit_panel.h"

#include "core/study/segment_store.h"
#include "core/study/tier_store.h"
#include "widgets/common/theme.h"
#include "widgets/diary/activity_offer.h"
#include "widgets/diary/chart_view.h"
#include "widgets/diary/linked_table_view.h"
#include "widgets/diary/people_panel.h"
#include "widgets/diary/placement_editing.h"
#include "widgets/diary/visit_dialogs.h"
#include "widgets/diary/wear_period_panel.h"

#include <QScrollArea>
#include <QTabWidget>
#include <QToolButton>
#include <QVBoxLayout>

namespace ks {
namespace {

/// Returns the table of figures above the reasons why some are unknown.
QWidget *createFiguresPage(Clinic &clinic)
{
    auto *page = new QWidget;
    page->setAccessibleName(Tr::tr("Figures"));
    QLabel *reasons = quietLabel();
    reasons->setObjectName("unknownFigures");
    auto *column = new QVBoxLayout(page);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addWidget(new LinkedTableView(clinic, "figures", page->accessibleName(), Tr::tr("Nothing yet."),
                                          [](const VisitSummary &summary) { return figureTable(summary, {}); }),
                      1);
    column->addWidget(reasons);
    reasons->hide();
    QObject::connect(&clinic, &Clinic::summaryChanged, reasons, [&clinic, reasons] {
        const auto summary = clinic.summary();
        reasons->setText(summary ? explainUnknownFigures(*summary).join(u' ') : QString());
        reasons->setVisible(!reasons->text().isEmpty());
    });
    return page;
}

} // namespace

VisitPanel::VisitPanel(Clinic &clinic, Commands &commands, Labeller &labeller)
    : m_clinic(clinic), m_commands(commands), m_analyst(clinic.document(), nullptr)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(2);
    column->addLayout(makeHeading());
    column->addWidget(new ActivityOffer(clinic));
    column->addWidget(new PlacementBanner(clinic, commands));
    column->addWidget(new AxisBanner(clinic, commands));
    column->addWidget(makeTabs(), 1);
    column->addLayout(makeFooter());

    bindReviewing(labeller);
    bindVisitDialogs(clinic, commands, this);
    commands.bind(Command::PreviousDay, this, [this] { stepDay(-1); });
    commands.bind(Command::NextDay, this, [this] { stepDay(1); });
    connect(&clinic, &Clinic::summaryChanged, this, &VisitPanel::showSummary);
    connect(&clinic, &Clinic::stateChanged, this, &VisitPanel::showState);
    connect(&clinic.document(), &Document::ontologyChanged, this, &VisitPanel::listGroupings);
    clinic.workWhileVisible(this);
    listGroupings();
    showSummary();
}

QLayout *VisitPanel::makeHeading()
{
    m_status->setObjectName("reviewStatus");
    m_facts->setObjectName("visitFacts");
    m_visit->setMinimumContentsLength(13);
    connect(m_visit, &QComboBox::activated, this,
            [this] { m_clinic.document().open(m_visit->currentData().toLongLong()); });
    auto *row = new QHBoxLayout;
    row->setSpacing(8);
    row->addWidget(m_visit);
    for (QLabel *label : {m_status, m_facts}) {
        label->setWordWrap(false);
        row->addWidget(label, label == m_facts ? 1 : 0, Qt::AlignVCenter);
    }
    for (const Command command : {Command::SetStatus, Command::DiaryRules, Command::Report})
        row->addWidget(m_commands.buttonFor(command));
    QToolButton *report = m_commands.buttonFor(Command::SavePdf);
    report->setObjectName("mainAction");
    row->addWidget(report);
    return row;
}

QWidget *VisitPanel::makeTabs()
{
    auto *tabs = new QTabWidget;
    tabs->setObjectName("visitTabs");
    tabs->setDocumentMode(true);
    for (const VisitChart::Form form : {VisitChart::Form::Strips, VisitChart::Form::Bars}) {
        auto *view = new ChartView(m_clinic, form);
        auto *scroller = new QScrollArea;
        scroller->setWidget(view);
        scroller->setWidgetResizable(true);
        scroller->setFocusPolicy(Qt::NoFocus);
        tabs->addTab(scroller, view->accessibleName());
        connect(m_grouping, &QComboBox::currentIndexChanged, view,
                [this, view] { view->setGrouping(m_grouping->currentData().toInt()); });
    }
    for (QWidget *view : std::initializer_list<QWidget *>{
             createFiguresPage(m_clinic),
             new LinkedTableView(
                 m_clinic, "bouts", Tr::tr("Bouts"),
                 Tr::tr("Bouts need activities whose postures are known. Diary › Rules and flags sets those."),
                 boutTable),
             new LinkedTableView(
                 m_clinic, "change", Tr::tr("Change"),
                 Tr::tr("A change needs valid days in this visit and in an earlier one of the same person."),
                 [](const VisitSummary &summary) { return changeTable(summary, {}); }),
             new WearPeriodPanel(m_clinic, m_commands)})
        tabs->addTab(view, view->accessibleName());
    m_grouping->setMinimumContentsLength(15);
    m_grouping->setToolTip(m_grouping->accessibleName());
    tabs->setCornerWidget(m_grouping);
    connect(tabs, &QTabWidget::currentChanged, m_grouping, [this](int tab) { m_grouping->setEnabled(tab < 2); });
    return tabs;
}

QLayout *VisitPanel::makeFooter()
{
    QLabel *evidence = lineLabel();
    evidence->setObjectName("evidence");
    auto *row = new QHBoxLayout;
    for (const int by : {-1, 1}) {
        auto *button = new QToolButton;
        button->setObjectName(by < 0 ? QString("earlierEvidence") : QString("laterEvidence"));
        button->setArrowType(by < 0 ? Qt::LeftArrow : Qt::RightArrow);
        button->setAccessibleName(by < 0 ? Tr::tr("The stretch before") : Tr::tr("The next stretch"));
        button->setToolTip(button->accessibleName());
        button->hide();
        connect(button, &QToolButton::clicked, this, [this, by] { m_clinic.stepEvidence(by); });
        connect(&m_clinic, &Clinic::evidenceChanged, button,
                [this, button] { button->setVisible(m_clinic.evidenceCount() > 1); });
        row->addWidget(button);
    }
    row->addWidget(evidence, 1);
    for (const Command command : {Command::Confirm, Command::Correct, Command::MarkNotWorn})
        row->addWidget(m_commands.buttonFor(command));
    const auto explain = [this, evidence] {
        evidence->setText(m_clinic.evidenceText().isEmpty()
                              ? Tr::tr("Click a strip, a number or a sentence to see its signal.")
                              : m_clinic.evidenceText());
    };
    connect(&m_clinic, &Clinic::evidenceChanged, evidence, explain);
    explain();
    return row;
}

void VisitPanel::bindReviewing(Labeller &labeller)
{
    Document &document = m_clinic.document();
    const auto selected = [&document] { return Place{document.current().recording.id, document.selection()}; };
    m_commands.bind(Command::Confirm, this, [this, &document, selected] {
        const auto confirm = [&](Study &study) {
            if (!confirmStretch(study, selected()))
                throw Error(Tr::tr("No activity in the selection waits for a review."));
        };
        if (document.edit(Tr::tr("Confirm"), confirm, document.selection()))
            m_analyst.rescore();
    });
    m_commands.bind(Command::Correct, this, [this, &document, selected] {
        pickActivity(document, this, [this, &document, place = selected()](Id activity) {
            const auto correct = [&](Study &study) {
                undismiss(study, place.recording, Dismissal::NotWorn, place.span);
                paintLabel(study, place.recording, place.span, activity);
            };
            if (document.edit(fill(Tr::tr("Label as \"%1\""), document.ontology().at(activity).name), correct,
                              place.span))
                m_analyst.rescore();
        });
    });
    m_commands.bind(Command::MarkNotWorn, this, [&document, selected] {
        document.edit(
            Tr::tr("Not worn"), [&](Study &study) { toggleNotWorn(study, selected()); }, document.selection());
    });
    connect(&labeller, &Labeller::labelled, this, [this] {
        if (isVisible())
            m_analyst.rescore();
    });
    const auto enable = [this, &document] {
        for (const Command command : {Command::Confirm, Command::Correct, Command::MarkNotWorn})
            m_commands[command]->setEnabled(!document.selection().empty());
    };
    connect(&document, &Document::selectionChanged, this, enable);
    enable();
}

void VisitPanel::stepDay(int by)
{
    const auto summary = m_clinic.summary();
    const Document &document = m_clinic.document();
    const Period *present =
        itemAt(summary->days, summary->visit.spanOf({document.current().recording.id, document.selection()}).start);
    const auto next = present == nullptr || document.selection().empty() ? 0 : present - summary->days.data() + by;
    const Period &chosen = summary->days.at(std::clamp<std::ptrdiff_t>(next, 0, std::ssize(summary->days) - 1));
    m_clinic.openEvidence(Identity().dateText(chosen.date), {chosen.span});
}

void VisitPanel::listGroupings()
{
    const Ontology &ontology = m_clinic.document().ontology();
    const QVariant chosen = m_grouping->currentData();
    std::size_t depth = 0;
    for (const Activity &activity : ontology.inTreeOrder())
        depth = std::max(depth, ontology.path(activity.id).size());
    m_grouping->clear();
    m_grouping->addItem(Tr::tr("By activity"), VisitChart::byActivity);
    for (int level = 1; level < int(depth); ++level)
        m_grouping->addItem(level == 1 ? Tr::tr("By top group") : fill(Tr::tr("By group, level %1"), level), level);
    m_grouping->addItem(Tr::tr("By intensity"), VisitChart::byIntensity);
    m_grouping->setCurrentIndex(std::max(0, m_grouping->findData(chosen)));
}

void VisitPanel::showSummary()
{
    const auto summary = m_clinic.summary();
    m_visit->clear();
    for (const VisitSummary &one : summary ? std::span(m_clinic.visits()) : std::span<const VisitSummary>()) {
        m_visit->addItem(one.visit.clock.startUtc ? one.visit.clock.dateText(0) : Tr::tr("Without dates"),
                         qlonglong(one.visit.parts.front().recording.id));
        if (&one == summary.get())
            m_visit->setCurrentIndex(m_visit->count() - 1);
    }
    m_visit->setVisible(m_visit->count() > 1);
    m_status->setVisible(bool(summary));
    if (summary) {
        const QColor colour = statusColour(summary->status());
        m_status->setText(fill("%1 · %2", summary->visit.person().left(30), statusName(summary->status())));
        m_status->setStyleSheet(fill("background: %1; color: %2", colour.name(), inkOn(colour).name()));
    }
    for (const Command command : {Command::PreviousDay, Command::NextDay})
        m_commands[command]->setEnabled(summary && !summary->days.empty());
    showState();
}

void VisitPanel::showState()
{
    const auto summary = m_clinic.summary();
    QStringList facts{m_clinic.state()};
    if (summary && m_clinic.state().isEmpty()) {
        if (!summary->days.empty())
            facts << fill(Tr::tr("%1 of %2 days valid"), summary->validDays(), summary->days.size());
        facts << fill(Tr::tr("%1% worn"), std::lround(100 * summary->coverage()));
        if (summary->status() != ReviewStatus::Ok || summary->review.status)
            facts << summary->statusReason();
        if (!summary->review.signedOn.isEmpty())
            facts << (summary->isSigned() ? fill(Tr::tr("signed by %1"), summary->review.reviewer)
                                          : Tr::tr("changed since it was signed"));
    }
    facts.removeAll(QString());
    m_facts->setText(facts.join(" · "));
    m_facts->setToolTip(plainTip(m_facts->text()));
}

} // namespace ks
