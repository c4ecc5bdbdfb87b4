#include "widgets/diary/rules_dialog.h"

#include "core/diary/measure.h"
#include "core/diary/rules.h"
#include "core/study/ontology_store.h"
#include "widgets/common/controls.h"
#include "widgets/common/theme.h"

#include <QComboBox>
#include <QDoubleSpinBox>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>
#include <QTimeEdit>
#include <QToolButton>

namespace ks {
namespace {

class HoursEdit : public QWidget
{
public:
    explicit HoursEdit(ClockHours hours)
        : m_from(addTime(hours.from, Tr::tr("From"))), m_to(addTime(hours.to, Tr::tr("To")))
    {
        auto *row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 0, 0);
        row->addWidget(m_from);
        row->addWidget(new QLabel("–"));
        row->addWidget(m_to);
        row->addStretch();
        setFocusProxy(m_from);
    }

    ClockHours hours() const
    {
        return {m_from->time().msecsSinceStartOfDay() / 60'000, m_to->time().msecsSinceStartOfDay() / 60'000};
    }

private:
    static QTimeEdit *addTime(int minutes, const QString &name)
    {
        auto *edit = new QTimeEdit(QTime(minutes / 60, minutes % 60));
        edit->setDisplayFormat("HH:mm");
        edit->setAccessibleName(name);
        return edit;
    }

    QTimeEdit *m_from;
    QTimeEdit *m_to;
};

QDoubleSpinBox *numberBox(const char *objectName, double value, double most, int decimals, const QString &unit)
{
    auto *box = new QDoubleSpinBox;
    box->setObjectName(objectName);
    box->setDecimals(decimals);
    box->setRange(0, most);
    box->setValue(value);
    box->setSuffix(unit.isEmpty() ? unit : u' ' + unit);
    return box;
}

class FlagRow : public QWidget
{
public:
    FlagRow(const FlagRule &rule, const Ontology &ontology)
        : m_kind(rule.kind), m_amount(numberBox("amount", rule.amount, 10'000, 1,
                                                rule.kind == FlagRule::Kind::Change ? QString("%") : Tr::tr("min"))),
          m_hours(new HoursEdit(rule.hours))
    {
        setObjectName("flagRule");
        m_amount->setAccessibleName(title(rule.kind));
        for (const Activity &activity :
             m_kind == FlagRule::Kind::Missing ? ontology.inTreeOrder() : std::vector<Activity>())
            m_subject->addItem(readableName(activity.name), activity.name);
        for (const MeasureInfo &info :
             m_kind == FlagRule::Kind::Change ? std::span(allMeasures()) : std::span<const MeasureInfo>())
            m_subject->addItem(info.title, info.key);
        if (m_subject->findData(rule.subject) < 0 && !rule.subject.isEmpty())
            m_subject->addItem(rule.subject, rule.subject);
        m_subject->setCurrentIndex(std::max(0, m_subject->findData(rule.subject)));

        auto *remove = new QToolButton;
        remove->setIcon(themedIcon("remove"));
        remove->setAccessibleName(Tr::tr("Remove the flag"));
        connect(remove, &QToolButton::clicked, this, &QObject::deleteLater);
        auto *row = new QHBoxLayout(this);
        row->setContentsMargins(0, 0, 0, 0);
        QLabel *label = plainLabel(title(rule.kind));
        label->setFixedWidth(230);
        for (QWidget *part : std::initializer_list<QWidget *>{label, m_amount, m_hours, m_subject, remove})
            row->addWidget(part, part == m_hours || part == m_subject ? 1 : 0);
        (m_kind < FlagRule::Kind::Missing ? static_cast<QWidget *>(m_subject) : m_hours)->hide();
    }

    static QString title(FlagRule::Kind kind)
    {
        return QStringList{Tr::tr("Still at a stretch for"), Tr::tr("Walking, in all, for"),
                           Tr::tr("An activity for less than"), Tr::tr("A change from the baseline of")}[int(kind)];
    }

    FlagRule rule() const { return {m_kind, m_amount->value(), m_hours->hours(), m_subject->currentData().toString()}; }

private:
    FlagRule::Kind m_kind;
    QDoubleSpinBox *m_amount;
    HoursEdit *m_hours;
    QComboBox *m_subject = narrowChooser("subject", Tr::tr("Of what"));
};

QWidget *scrolling(QLayout *layout)
{
    auto *scroller = new QScrollArea;
    scroller->setWidget(new QWidget);
    scroller->widget()->setLayout(layout);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    return scroller;
}

QWidget *flagsPage(const DiaryRules &rules, const Ontology &ontology)
{
    auto *column = new QVBoxLayout;
    for (const FlagRule &rule : rules.flags)
        column->addWidget(new FlagRow(rule, ontology));
    auto *add = new QPushButton(Tr::tr("Add a flag"));
    add->setObjectName("addFlag");
    add->setAutoDefault(false);
    add->setMenu(new QMenu(add));
    std::vector<FlagRule> examples = DiaryRules().flags;
    examples.insert(examples.end() - 1, {FlagRule::Kind::Missing, 10});
    for (const FlagRule &rule : examples)
        add->menu()->addAction(FlagRow::title(rule.kind) + u'…', add,
                               [=] { column->insertWidget(column->indexOf(add), new FlagRow(rule, ontology)); });
    column->addWidget(add, 0, Qt::AlignLeft);
    column->addWidget(quietLabel(
        Tr::tr("The baseline is the previous visit's mean, or else the median of three or more other valid days.")));
    column->addStretch();
    return scrolling(column);
}

} // namespace

void askForRules(Document &document, QWidget *parent)
{
    const DiaryRules rules = loadDiaryRules(document.study());
    auto *measures = new QFormLayout;
    QComboBox *intensity = narrowChooser("intensity", Tr::tr("Intensity"));
    intensity->addItem(Tr::tr("The adults' for the placement"), QString());
    for (const IntensityPreset &preset : intensityPresets())
        intensity->addItem(preset.text(), preset.name);
    intensity->setCurrentIndex(intensity->findData(rules.intensity));
    auto *window = new HoursEdit(rules.day);
    QDoubleSpinBox *validHours = numberBox("validHours", rules.validHours, 24, 1, Tr::tr("h"));
    QDoubleSpinBox *validDays = numberBox("validDays", rules.validDays, 400, 0, {});
    QDoubleSpinBox *posture = numberBox("postureSeconds", rules.postureSeconds, 120, 1, Tr::tr("s"));
    measures->addRow(Tr::tr("&Intensity"), intensity);
    measures->addRow(Tr::tr("The &day"), window);
    measures->addRow(Tr::tr("&Wear in a valid day"), validHours);
    measures->addRow(Tr::tr("&Valid days in a visit"), validDays);
    measures->addRow(Tr::tr("Shortest &posture"), posture);

    auto *postures = new QFormLayout;
    const std::map<Id, Posture> present = loadPostures(document.study());
    std::map<Id, QComboBox *> choosers;
    for (const Activity &activity : document.ontology().inTreeOrder()) {
        QComboBox *chooser = choosers[activity.id] = narrowChooser("posture", activity.name);
        for (int one = 0; one <= int(Posture::Upright); ++one)
            chooser->addItem(postureName(Posture(one)));
        chooser->setCurrentIndex(int(present.at(activity.id)));
        QLabel *name = plainLabel(readableName(activity.name));
        name->setWordWrap(false);
        name->setIndent(14 * int(document.ontology().path(activity.id).size() - 1));
        postures->addRow(name, chooser);
    }

    auto *dialog = new FormDialog(parent, Tr::tr("Rules and flags"), Tr::tr("Apply"));
    auto *tabs = new QTabWidget;
    tabs->setObjectName("ruleTabs");
    tabs->setDocumentMode(true);
    tabs->addTab(scrolling(measures), Tr::tr("Measures"));
    tabs->addTab(flagsPage(rules, document.ontology()), Tr::tr("Flags"));
    tabs->addTab(scrolling(postures), Tr::tr("Postures"));
    dialog->form()->addRow(tabs);
    dialog->resize(700, 420);
    dialog->onAccept([=, &document] {
        DiaryRules changed{intensity->currentData().toString(),
                           window->hours(),
                           validHours->value(),
                           int(validDays->value()),
                           posture->value(),
                           {}};
        for (const QWidget *row : tabs->findChildren<QWidget *>("flagRule"))
            changed.flags.push_back(dynamic_cast<const FlagRow &>(*row).rule());
        document.commit(Tr::tr("Change the diary's rules"), [&](Study &study) {
            setDiaryRules(study, changed);
            for (const auto &[activity, chooser] : choosers) {
                if (Posture(chooser->currentIndex()) != present.at(activity))
                    setPosture(study, activity, Posture(chooser->currentIndex()));
            }
        });
    });
    dialog->open();
}

} // namespace ks
