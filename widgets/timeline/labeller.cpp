#include "widgets/timeline/labeller.h"

#include "core/study/ontology_store.h"
#include "widgets/common/commands.h"
#include "widgets/common/controls.h"
#include "widgets/common/picker.h"

#include <QMenu>

namespace ks {
namespace {

QString labellingStep(const QString &activity)
{
    return fill(Tr::tr("Label as \"%1\""), activity);
}

} // namespace

void pickActivity(const Document &document, QWidget *parent, const std::function<void(Id)> &chosen)
{
    const std::vector<Activity> digits = digitActivities(document.ontology());
    std::vector<Choice> choices;
    for (const Activity &activity : document.ontology().inTreeOrder()) {
        const auto digit = std::ranges::find(digits, activity) - digits.begin();
        choices.push_back({readableName(activity.name), digit < std::ssize(digits) ? digitKey(digit) : QString(),
                           document.colours().swatch(activity.id), [chosen, id = activity.id] { chosen(id); }});
    }
    pickByTyping(parent, Tr::tr("Activity"), choices);
}

Labeller::Labeller(Document &document, QWidget *owner) : QObject(owner), m_document(document), m_owner(owner) {}

void Labeller::labelSelection(QPoint menuPlace)
{
    if (m_document.ontology().contains(m_brush) && !m_document.target().holdsText())
        label(m_brush);
    else
        askForActivity(menuPlace);
}

void Labeller::askForActivity(QPoint menuPlace)
{
    if (m_document.selection().empty())
        return;
    if (m_document.target().holdsText()) {
        askForText();
        return;
    }
    auto *menu = new QMenu(m_owner);
    menu->setObjectName("activityMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Ontology &ontology = m_document.ontology();
    for (const Activity &activity : ontology.inTreeOrder()) {
        const QString indent(4 * (std::ssize(ontology.path(activity.id)) - 1), u' ');
        menu->addAction(m_document.colours().swatch(activity.id), indent + plainEntry(activity.name), this,
                        [this, id = activity.id] { label(id); });
    }
    menu->addSeparator();
    menu->addAction(Tr::tr("New activity…"), this, &Labeller::askForNewActivity);
    if (m_document.selectedMark())
        menu->addAction(Tr::tr("Delete label"), this, &Labeller::deleteSelectedLabel);
    menu->popup(menuPlace);
}

bool Labeller::replace(const QString &step, const std::vector<Mark> &removed, const std::vector<Mark> &painted)
{
    const Tier tier = m_document.target();
    return m_document.edit(
        step,
        [&](Study &study) {
            for (const Mark &mark : removed)
                removeMark(study, tier, mark.id);
            for (const Mark &mark : painted)
                paintMark(study, m_document.current().recording.id, tier, mark);
        },
        (painted.empty() ? removed : painted).front().span);
}

void Labeller::label(Id activity)
{
    const Interval span = m_document.selection();
    if (span.empty() || !m_document.ontology().contains(activity))
        return;
    const QString name = m_document.ontology().at(activity).name;
    const Tier tier = m_document.target();
    // In a tier of overlaps, two activities may share a span.
    const std::optional<Mark> old = tier.form == TierForm::Overlapping ? std::nullopt : m_document.selectedMark();
    if (replace(labellingStep(name), old ? std::vector{*old} : std::vector<Mark>(),
                {tier.holdsText() ? Mark{span, 0, name} : Mark{span, activity}}))
        Q_EMIT labelled(span);
}

void Labeller::askForNewActivity()
{
    auto *dialog = new FormDialog(m_owner, Tr::tr("New activity"), Tr::tr("Label"));
    QLineEdit *name = addLine(dialog->form(), Tr::tr("&Name"), "name");
    dialog->onAccept([this, name, span = m_document.selection(), recording = m_document.current().recording.id] {
        m_document.commit(
            labellingStep(name->text()),
            [&](Study &study) {
                paintMark(study, recording, m_document.target(), {span, ensureActivity(study, name->text())});
            },
            span);
        Q_EMIT labelled(span);
    });
    dialog->open();
}

void Labeller::askForText()
{
    const Mark old = m_document.selectedMark().value_or(Mark{m_document.selection()});
    auto *dialog = new FormDialog(m_owner, m_document.target().title(), Tr::tr("Apply"));
    QLineEdit *text = addLine(dialog->form(), Tr::tr("&Text"), "text");
    text->setText(old.text);
    dialog->onAccept([this, text, old] {
        const QString typed = text->text().simplified();
        replace(fill(Tr::tr("Write \"%1\""), typed.left(40)), {old},
                typed.isEmpty() ? std::vector<Mark>() : std::vector{Mark{old.span, 0, typed}});
    });
    dialog->open();
}

void Labeller::deleteSelectedLabel()
{
    if (const auto mark = m_document.selectedMark();
        mark && replace(fill(Tr::tr("Delete the label \"%1\""), mark->title(m_document.ontology())), {*mark}, {}))
        m_document.select({});
}

void Labeller::resizeSelection(Interval span)
{
    const std::optional<Mark> mark = m_document.selectedMark();
    if (m_document.target().form == TierForm::Points && mark)
        span.end = span.start + 1;
    span = span.clippedTo(m_document.current().recording.extent());
    if (span.empty() || span == m_document.selection())
        return;
    if (!mark || replace(fill(Tr::tr("Resize the label \"%1\""), mark->title(m_document.ontology())), {*mark},
                         {{span, mark->activity, mark->text}}))
        m_document.select(span);
}

void Labeller::splitAt(Micros time)
{
    const std::vector<Mark> under = m_document.marksIn({time, time + 1});
    if (under.empty() || under.back().span.start == time)
        return;
    const Mark &mark = under.back();
    const Mark later{{time, mark.span.end}, mark.activity, mark.text};
    if (replace(fill(Tr::tr("Split the label \"%1\""), mark.title(m_document.ontology())), {mark},
                {later, {{mark.span.start, time}, mark.activity, mark.text}}))
        m_document.select(later.span);
}

void Labeller::joinWithNext()
{
    const std::optional<Mark> mark = m_document.selectedMark();
    if (!mark || m_document.target().form == TierForm::Points)
        return;
    const std::vector<Mark> later = m_document.marksIn({mark->span.end, INT64_MAX});
    if (later.empty())
        return;
    const Mark joined{
        {std::min(mark->span.start, later.front().span.start), later.front().span.end}, mark->activity, mark->text};
    if (replace(fill(Tr::tr("Join the label \"%1\" with the next"), mark->title(m_document.ontology())),
                {*mark, later.front()}, {joined}))
        m_document.select(joined.span);
}

} // namespace ks
