#include "widgets/timeline/views_dialog.h"

#include "core/base/error.h"
#include "widgets/common/controls.h"

#include <QCheckBox>
#include <QDoubleSpinBox>
#include <QRegularExpression>
#include <ranges>

namespace ks {
namespace {

/// Check boxes in columns, under a form's label.
std::vector<QCheckBox *> addChecks(QFormLayout *form, const QString &label, const QStringList &texts, int columns)
{
    auto *grid = new QGridLayout;
    std::vector<QCheckBox *> boxes;
    for (const QString &text : texts) {
        const int index = int(boxes.size());
        grid->addWidget(boxes.emplace_back(new QCheckBox(plainEntry(text))), index / columns, index % columns);
        boxes.back()->setObjectName(text);
    }
    form->addRow(label, grid);
    return boxes;
}

QDoubleSpinBox *addBandEdge(QFormLayout *form, const QString &label, const char *name, double value)
{
    auto *edge = new QDoubleSpinBox;
    edge->setObjectName(name);
    edge->setRange(0, 5000);
    edge->setSuffix(Tr::tr(" Hz"));
    edge->setSpecialValueText(Tr::tr("no limit"));
    edge->setValue(value);
    form->addRow(label, edge);
    return edge;
}

std::vector<int> subcarriersFrom(const QString &text)
{
    std::vector<int> numbers;
    for (const QString &word : text.split(QRegularExpression("[,; ]"), Qt::SkipEmptyParts))
        numbers.push_back(word.toInt());
    if (numbers.empty() || numbers.size() > 3 || std::ranges::min(numbers) < 1)
        throw Error(Tr::tr("Name one to three subcarriers by their numbers, such as 5, 15, 25."));
    return numbers;
}

} // namespace

void askForViews(QWidget *parent, const Recording &recording, const ViewSettings &present,
                 const std::function<void(const ViewSettings &)> &chosen)
{
    std::map<View, QString> names{{View::Axes, Tr::tr("Axes")},
                                  {View::Magnitude, Tr::tr("Magnitude")},
                                  {View::Spectrogram, Tr::tr("Spectrogram")},
                                  {View::Amplitude, Tr::tr("Amplitude")},
                                  {View::Phase, Tr::tr("Cleaned phase")},
                                  {View::Doppler, Tr::tr("Doppler spectrogram")},
                                  {View::Subcarriers, Tr::tr("Single subcarriers")},
                                  {View::PacketRate, Tr::tr("Packet rate")}};
    std::erase_if(names, [&](const auto &entry) {
        return std::ranges::none_of(recording.streams,
                                    [&](const Stream &stream) { return SignalView::suits(entry.first, stream); });
    });
    QStringList titles;
    std::ranges::copy(std::views::values(names), std::back_inserter(titles));
    QStringList places;
    for (const Stream &stream : recording.streams)
        places << stream.source.placementText();
    places.removeDuplicates();
    QStringList numbers;
    std::ranges::transform(present.subcarriers, std::back_inserter(numbers), [](int number) { return toText(number); });

    auto *dialog = new FormDialog(parent, Tr::tr("Views and filters"), Tr::tr("Show"));
    QFormLayout *form = dialog->form();
    const auto views = addChecks(form, Tr::tr("Views"), titles, 3);
    for (auto box = views.begin(); const View view : std::views::keys(names))
        (*box++)->setChecked(present.views.contains(view));
    QLineEdit *subcarriers = addLine(form, Tr::tr("&Subcarriers"), "subcarriers");
    subcarriers->setText(numbers.join(", "));
    form->setRowVisible(subcarriers, names.contains(View::Subcarriers));
    const auto shown = addChecks(form, Tr::tr("Devices and links"), places, 3);
    for (QCheckBox *box : shown)
        box->setChecked(!present.hidden.contains(box->objectName()));
    QCheckBox *hampel = addChecks(form, Tr::tr("Filters"), {Tr::tr("Remove outliers (Hampel)")}, 1).front();
    hampel->setChecked(present.withoutOutliers);
    const QDoubleSpinBox *lowest = addBandEdge(form, Tr::tr("Pass &from"), "lowest", present.lowest);
    const QDoubleSpinBox *highest = addBandEdge(form, Tr::tr("Pass up &to"), "highest", present.highest);
    form->addRow(quietLabel(
        Tr::tr("Filters change only what you see. The study and the models keep the signal as it was recorded.")));

    dialog->onAccept([=] {
        ViewSettings settings{present.views,       present.hidden,  subcarriersFrom(subcarriers->text()),
                              hampel->isChecked(), lowest->value(), highest->value()};
        if (settings.highest > 0 && settings.highest <= settings.lowest)
            throw Error(Tr::tr("The band must end above where it starts."));
        for (auto box = views.begin(); const View view : std::views::keys(names)) {
            settings.views.erase(view);
            if ((*box++)->isChecked())
                settings.views.insert(view);
        }
        for (const QCheckBox *box : shown) {
            settings.hidden.removeAll(box->objectName());
            if (!box->isChecked())
                settings.hidden << box->objectName();
        }
        chosen(settings);
    });
    dialog->open();
}

} // namespace ks
