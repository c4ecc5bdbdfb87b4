#include "widgets/diary/reading_panel.h"

#include "core/report/identity.h"
#include "widgets/common/controls.h"
#include "widgets/diary/ask_panel.h"
#include "widgets/diary/people_panel.h"
#include "widgets/diary/statement_list.h"

#include <QKeyEvent>
#include <QTabWidget>

namespace ks {
namespace {

/// A click, Return or the right and left arrows unfold and fold a line.
class FoldingDiary : public StatementList
{
public:
    explicit FoldingDiary(Clinic &clinic)
        : StatementList(clinic, "days", Tr::tr("Diary"), Tr::tr("Nothing yet.")), m_clinic(clinic)
    {
        connect(&clinic, &Clinic::summaryChanged, this, &FoldingDiary::load);
        connect(this, &QListView::clicked, this, [this](const QModelIndex &index) { fold(index.row(), {}); });
    }

protected:
    void showEvent(QShowEvent *event) override
    {
        load();
        StatementList::showEvent(event);
    }

    void keyPressEvent(QKeyEvent *event) override
    {
        if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right || event->key() == Qt::Key_Return)
            fold(currentIndex().row(),
                 event->key() == Qt::Key_Return ? std::nullopt : std::optional(event->key() == Qt::Key_Right));
        else
            StatementList::keyPressEvent(event);
    }

private:
    using Key = std::tuple<Id, DiaryEntry::Level, Micros>;

    /// Without a wish, it toggles.
    void fold(int row, std::optional<bool> open)
    {
        if (row < 0 || row >= std::ssize(m_keys))
            return;
        if (open.value_or(!m_open.contains(m_keys[row])))
            m_open.insert(m_keys[row]);
        else
            m_open.erase(m_keys[row]);
        load();
    }

    void add(const VisitSummary &summary, const DiaryEntry &entry, int depth, std::vector<Statement> &statements)
    {
        const Key key = m_keys.emplace_back(summary.visit.parts.front().recording.id, entry.level, entry.span.start);
        const bool folds = entry.level != DiaryEntry::Level::Action;
        Statement statement = statementOf(summary, entry);
        statement.depth = depth;
        const Clock &clock = summary.visit.clock;
        if (clock.startUtc && depth > 0)
            statement.detail = clock.spanText(entry.span, entry.span.length() < 5 * minute ? second : minute);
        else if (!summary.days.empty())
            statement.detail = clock.dateText(entry.span.start);
        if (entry.level <= DiaryEntry::Level::Hour) {
            statement.heading = statement.detail;
            statement.detail = entry.level == DiaryEntry::Level::Day ? Tr::tr("Hours") : Tr::tr("Sentences");
        }
        if (folds)
            statement.detail.prepend(m_open.contains(key) ? QString("▾ ") : QString("▸ "));
        statements.push_back(statement);
        for (const DiaryEntry &finer :
             folds &&m_open.contains(key) ? unfold(summary, entry) : std::vector<DiaryEntry>())
            add(summary, finer, depth + 1, statements);
    }

    void load()
    {
        if (!isVisible())
            return;
        const auto summary = m_clinic.summary();
        std::vector<Statement> statements;
        m_keys.clear();
        for (const DiaryEntry &entry : summary ? diaryOutline(*summary) : std::vector<DiaryEntry>())
            add(*summary, entry, 0, statements);
        present(std::move(statements));
    }

    Clinic &m_clinic;
    std::vector<Key> m_keys;
    std::set<Key> m_open;
};

std::vector<Statement> flagStatements(const VisitSummary &summary)
{
    std::vector<Statement> statements;
    for (const Flag &flag : summary.flags)
        statements.push_back(
            {flag.date.isValid() ? fill("%1: %2", Identity().dateText(flag.date), flag.text) : flag.text, flag.rule,
             flag.evidence, statusColour(ReviewStatus::Check), summary.restsOnModel(flag.evidence)});
    return statements;
}

} // namespace

QWidget *makeReadingPanel(Clinic &clinic, const Commands &commands)
{
    auto *tabs = new QTabWidget;
    tabs->setObjectName("readingTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(new FoldingDiary(clinic), Tr::tr("Day by day"));
    auto *flags = new StatementList(clinic, "flags", Tr::tr("Flags"),
                                    Tr::tr("No rule raised a flag. Diary › Rules and flags changes them."));
    tabs->addTab(flags, Tr::tr("Flags"));
    QObject::connect(&clinic, &Clinic::summaryChanged, tabs, [&clinic, tabs, flags] {
        const auto summary = clinic.summary();
        flags->present(summary ? flagStatements(*summary) : std::vector<Statement>());
        const int count = flags->model()->rowCount();
        tabs->setTabText(1, count > 0 ? fill(Tr::tr("Flags (%1)"), count) : Tr::tr("Flags"));
    });
    auto *asking = new AskPanel(clinic);
    tabs->addTab(asking, Tr::tr("Ask"));
    commands.bind(Command::AskDiary, tabs, [asking] {
        bringForward(asking);
        asking->setFocus();
    });
    clinic.workWhileVisible(tabs);
    return tabs;
}

} // namespace ks
