#pragma once

#include "core/formats/importer.h"
#include "widgets/common/controls.h"
#include "widgets/common/placement_box.h"

#include <QDoubleSpinBox>
#include <QFutureWatcher>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTimer>

namespace ks {

class LineChart;

/// What to import, and how.
struct ImportRequest
{
    QStringList paths;
    ImportOptions options;
};

/// Asks for files and what they do not say. Of a table it shows the plot and the columns' roles, and asks what is open.
class ImportDialog : public FormDialog
{
public:
    ImportDialog(QWidget *parent, const ImportRequest &request,
                 const std::function<void(const ImportRequest &)> &start);

private:
    struct Loaded
    {
        TablePreview preview;
        double rate = 0;
    };

    void addPathsBox();
    void addOptions();
    void addTablePart();
    void addProfileButtons();
    ImportRequest request() const;
    void setOptions(const ImportOptions &options);
    /// Reads the first file's beginning in the background.
    void loadPreview();
    void showColumns();
    void showLayout();

    QPlainTextEdit *m_paths = new QPlainTextEdit;
    QLineEdit *m_person = nullptr;
    PlacementBox *m_placement = new PlacementBox("placement");
    QLineEdit *m_zone = nullptr;
    QDoubleSpinBox *m_rate = new QDoubleSpinBox;
    QComboBox *m_chip = nullptr;
    std::map<TableLayout::Matter, QComboBox *> m_units;
    QTableWidget *m_columns = new QTableWidget(0, 3);
    LineChart *m_chart;
    QLabel *m_findings = plainLabel();

    std::map<QString, QString> m_roles;
    std::optional<TablePreview> m_preview;
    QTimer m_pause;
    QFutureWatcher<Loaded> m_loading;
    bool m_guessedColumns = false;
};

} // namespace ks
