#include "widgets/jobs/runs_panel.h"

#include "widgets/common/controls.h"

#include <QHeaderView>

namespace ks {
namespace {

QString valueText(const Json &value)
{
    if (value.is_string())
        return value.get<QString>();
    if (value.is_number_float())
        return QLocale().toString(value.get<double>(), 'g', 3);
    if (!value.is_array())
        return toText(value.dump());
    QStringList parts;
    std::ranges::transform(value, std::back_inserter(parts), valueText);
    return parts.join(", ");
}

/// The fields keep the names that they have in the command line's JSON.
void addFields(QTreeWidgetItem *parent, const Json &fields)
{
    for (const auto &[key, value] : fields.items()) {
        if (value.empty() || (value.is_string() && valueText(value).isEmpty()) || key == "summary" || key == "run" ||
            key == "variants" || key == "intervals")
            continue;
        auto *item = new QTreeWidgetItem(parent, {toText(key)});
        if (value.is_object())
            addFields(item, value);
        else
            item->setText(1, valueText(value));
    }
}

QString outcomeText(const Run &run)
{
    if (!run.finished)
        return Tr::tr("Not finished");
    const auto summary = run.result.at("summary").get<QString>();
    return run.result.value("simulated", false) ? fill(Tr::tr("Simulated data: %1"), summary) : summary;
}

} // namespace

RunsPanel::RunsPanel(const Document &document) : m_document(document)
{
    setObjectName("runs");
    setAccessibleName(Tr::tr("Runs"));
    setHeaderLabels({Tr::tr("Run"), Tr::tr("Result"), Tr::tr("Model"), Tr::tr("Device"), Tr::tr("Started")});
    setUniformRowHeights(true);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(1, QHeaderView::Stretch);
    showWhileEmpty(this, Tr::tr("No model has run yet. Begin with Models › Train."));
    connect(&document, &Document::runsChanged, this, &RunsPanel::load);
    load();
}

void RunsPanel::load()
{
    clear();
    for (const Run &run : m_document.runs()) {
        auto *item = new QTreeWidgetItem(this, {jobTitle(run.job).left(60), outcomeText(run), run.job.model,
                                                run.device.toUpper(),
                                                QLocale().toString(run.started.toLocalTime(), QLocale::ShortFormat)});
        item->setToolTip(1, plainTip(item->text(1)));
        addFields(item, run.result);
        addFields(item, {{"settings", run.job}});
    }
}

} // namespace ks
