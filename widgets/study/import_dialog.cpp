#include "widgets/study/import_dialog.h"

#include "core/formats/tables/profile_file.h"
#include "widgets/common/theme.h"
#include "widgets/timeline/line_chart.h"

#include <QHeaderView>
#include <QPromise>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QThreadPool>
#include <ranges>

namespace ks {
namespace {

using enum TableLayout::Matter;

/// The first three channels, in Kinescribe's units.
std::vector<LineChart::Line> previewLines(const TablePreview &preview, const TableLayout &layout)
{
    constexpr std::size_t mostRows = 2000;
    std::vector<LineChart::Line> lines;
    for (const TableLayout::Feed &feed : layout.feeds | std::views::take(1)) {
        for (const auto &[column, scale] : feed.columnsAndScales | std::views::take(3)) {
            LineChart::Line line{feed.stream.source.channels[std::ssize(lines)]};
            for (const double value : preview.columns[column] | std::views::take(mostRows))
                line.points << QPointF(double(line.points.size()), scale == 0 ? value : value * scale);
            lines.push_back(line);
        }
    }
    return lines;
}

QComboBox *addChoice(QFormLayout *form, const QString &label, const char *name, const QStringList &choices)
{
    auto *box = new QComboBox;
    box->setObjectName(name);
    box->addItem(Tr::tr("from the file"), QString());
    for (const QString &choice : choices)
        box->addItem(choice, choice);
    form->addRow(label, box);
    return box;
}

} // namespace

ImportDialog::ImportDialog(QWidget *parent, const ImportRequest &request,
                           const std::function<void(const ImportRequest &)> &start)
    : FormDialog(parent, Tr::tr("Import"), Tr::tr("Import")), m_chart(new LineChart(Tr::tr("Row"), {}))
{
    setMinimumWidth(680);
    addPathsBox();
    addTablePart();
    addOptions();
    addProfileButtons();
    connect(&m_loading, &QFutureWatcherBase::resultReadyAt, this, [this] {
        const Loaded loaded = m_loading.result();
        m_preview = loaded.preview;
        m_rate->setValue(m_rate->value() == 0 ? loaded.rate : m_rate->value());
        showColumns();
        showLayout();
    });
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &ImportDialog::loadPreview);
    connect(m_paths, &QPlainTextEdit::textChanged, this, [this] { m_pause.start(200); });
    m_paths->setPlainText(request.paths.join(u'\n'));
    m_person->setText(request.options.person);
    setOptions(request.options);
    m_paths->setFocus();

    onAccept([this, start] {
        ImportRequest chosen = this->request();
        if (chosen.paths.isEmpty())
            throw Error(Tr::tr("Add a file or a folder."));
        if (!chosen.options.zone.isEmpty())
            chosen.options.zone = QString::fromUtf8(parseZone(chosen.options.zone).id());
        if (m_preview && !TableLayout::of(*m_preview, chosen.options).questions.empty())
            throw Error(Tr::tr("Answer the question above first."));
        start(chosen);
    });
}

void ImportDialog::addPathsBox()
{
    m_paths->setObjectName("paths");
    m_paths->setPlaceholderText(Tr::tr("Device files, captures, tables, or a data set's folder or archive. A table "
                                       "with the columns start, end and activity labels the open recording."));
    m_paths->setTabChangesFocus(true);
    m_paths->setFixedHeight(4 * fontMetrics().height());

    auto *row = new QGridLayout;
    row->addWidget(m_paths, 0, 0, 2, 1);
    for (int line = 0; const auto &[text, mode] : {std::pair(Tr::tr("Add files…"), QFileDialog::ExistingFiles),
                                                   {Tr::tr("Add a folder…"), QFileDialog::Directory}}) {
        auto *button = new QPushButton(text);
        button->setAutoDefault(false);
        row->addWidget(button, line++, 1);
        connect(button, &QPushButton::clicked, this, [this, mode = mode] {
            askPaths(this, Tr::tr("Import"), mode, {},
                     [this](const QStringList &chosen) { m_paths->appendPlainText(chosen.join(u'\n')); });
        });
    }
    auto *label = new QLabel(Tr::tr("&Files"));
    label->setBuddy(m_paths);
    form()->addRow(label, row);
}

void ImportDialog::addTablePart()
{
    m_columns->setObjectName("columns");
    m_columns->setAccessibleName(Tr::tr("Columns"));
    m_columns->setHorizontalHeaderLabels({Tr::tr("Column"), Tr::tr("First value"), Tr::tr("Role")});
    m_columns->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_columns->verticalHeader()->hide();
    m_columns->setEditTriggers(QAbstractItemView::NoEditTriggers);
    m_columns->setSelectionMode(QAbstractItemView::NoSelection);
    m_columns->setTabKeyNavigation(false);
    m_columns->setMinimumHeight(150);
    m_chart->setObjectName("preview");
    m_chart->setMinimumHeight(130);
    m_findings->setObjectName("findings");
    form()->addRow(m_chart);
    form()->addRow(m_columns);
    form()->addRow(m_findings);
    m_units = {
        {TimeUnit, addChoice(form(), Tr::tr("&Time in"), "timeUnit", {"s", "ms", "us", "ns"})},
        {AccelerationUnit, addChoice(form(), Tr::tr("&Acceleration in"), "accelerationUnit", {"g", "mg", "m/s2"})},
        {RotationUnit, addChoice(form(), Tr::tr("R&otation in"), "rotationUnit", {"rad/s", "deg/s"})}};
    for (QComboBox *unit : std::views::values(m_units))
        connect(unit, &QComboBox::currentIndexChanged, this, &ImportDialog::showLayout);
}

void ImportDialog::addOptions()
{
    m_chip = addChoice(form(), Tr::tr("Wi-Fi &chip"), "chip", {"4339", "43455c0", "4358", "4366c0"});
    m_person = addLine(form(), Tr::tr("&Person"), "person", Tr::tr("the file's name"));
    m_placement->lineEdit()->setPlaceholderText(Tr::tr("from the file, or else guessed from the signal"));
    form()->addRow(Tr::tr("P&lacement"), m_placement);
    m_zone = addZoneLine(form(), Tr::tr("for timestamps without one, such as Europe/Berlin"));
    m_rate->setObjectName("rate");
    m_rate->setRange(0, 100'000);
    m_rate->setSuffix(Tr::tr(" Hz"));
    m_rate->setSpecialValueText(Tr::tr("from the time column"));
    form()->addRow(Tr::tr("Sampling &rate"), m_rate);
    connect(m_zone, &QLineEdit::textChanged, this, &ImportDialog::showLayout);
    connect(m_rate, &QDoubleSpinBox::valueChanged, this, &ImportDialog::showLayout);
}

void ImportDialog::addProfileButtons()
{
    const auto reporting = [this](const std::function<void()> &work) {
        try {
            work();
        } catch (const Error &problem) {
            m_findings->setText(messageOf(problem));
            form()->setRowVisible(m_findings, true);
        }
    };
    auto *row = new QHBoxLayout;
    const auto add = [&](const QString &text, const char *name, const std::function<void()> &action) {
        auto *button = new QPushButton(text);
        button->setObjectName(name);
        button->setAutoDefault(false);
        row->addWidget(button);
        connect(button, &QPushButton::clicked, this, action);
    };
    add(Tr::tr("Load a profile…"), "loadProfile", [=, this] {
        askPaths(this, Tr::tr("Load a profile"), QFileDialog::ExistingFile, {}, [=, this](const QStringList &paths) {
            reporting([&] {
                ImportOptions options;
                readProfile(paths.front(), options);
                setOptions(options);
            });
        });
    });
    add(Tr::tr("Save as a profile…"), "saveProfile", [=, this] {
        askFileToWrite(this, "profile.json", {Tr::tr("Import profile (*.json)")},
                       [=, this](const QString &path) { reporting([&] { writeProfile(path, request().options); }); });
    });
    row->addStretch();
    form()->addRow({}, row);
}

ImportRequest ImportDialog::request() const
{
    const auto unit = [this](TableLayout::Matter matter) { return m_units.at(matter)->currentData().toString(); };
    return {m_paths->toPlainText().split(u'\n', Qt::SkipEmptyParts),
            {m_person->text().trimmed(),
             m_zone->text(),
             m_placement->placement(),
             m_rate->value(),
             {},
             {m_roles, unit(TimeUnit), unit(AccelerationUnit), unit(RotationUnit)},
             m_chip->currentData().toString()}};
}

void ImportDialog::setOptions(const ImportOptions &options)
{
    const TableProfile &profile = options.profile;
    m_roles = profile.columns;
    for (const auto &[box, value] : {std::pair(m_units[TimeUnit], profile.timeUnit),
                                     {m_units[AccelerationUnit], profile.accelerationUnit},
                                     {m_units[RotationUnit], profile.rotationUnit},
                                     {m_chip, options.chip}}) {
        if (!value.isEmpty() && box->findData(value) < 0)
            box->addItem(value, value);
        box->setCurrentIndex(std::max(0, box->findData(value)));
    }
    m_placement->setPlacement(options.placement);
    m_zone->setText(options.zone);
    m_rate->setValue(options.rate);
    loadPreview();
}

void ImportDialog::loadPreview()
{
    m_pause.stop();
    m_preview.reset();
    showLayout();
    const ImportRequest wanted = request();
    form()->setRowVisible(m_chip, wanted.paths.join(u' ').contains(".pcap"));
    const auto promise = std::make_shared<QPromise<Loaded>>();
    m_loading.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, path = wanted.paths.value(0), given = wanted.options] {
        promise->start();
        try {
            ImportOptions options = given;
            if (auto preview = previewTable(path, options))
                promise->addResult(Loaded{std::move(*preview), options.rate});
        } catch (const Error &) { // NOLINT(bugprone-empty-catch): the import says what is wrong with it.
        }
        promise->finish();
    });
}

void ImportDialog::showColumns()
{
    // Wider tables are CSI, whose subcarriers take one role together.
    constexpr int mostListed = 64;
    if (!m_preview)
        return;
    const QStringList roles = TableLayout::of(*m_preview, request().options).roles;
    QStringList headings;
    for (const Heading &heading : m_preview->header | std::views::take(mostListed))
        headings << heading.text;
    headings << "*";
    m_columns->setRowCount(int(headings.size()));
    for (int row = 0; row < headings.size(); ++row) {
        const bool isRest = row + 1 == headings.size();
        auto *role = new QComboBox;
        role->setObjectName("role " + headings[row]);
        role->setAccessibleName(fill(Tr::tr("Role of %1"), headings[row]));
        role->setEditable(true);
        role->addItems(QStringList{"ignore", "csi"} +
                       (isRest ? QStringList() : QStringList{"time", "label"} + imuSource({}).channels));
        role->setCurrentText(isRest ? QMap(m_roles).value("*", "ignore") : roles[row]);
        connect(role, &QComboBox::currentTextChanged, this, [=, this](const QString &text) {
            // Roles that were guessed from the columns' order hold only while the user has named none.
            for (qsizetype column = 0; m_guessedColumns && column + 1 < headings.size(); ++column)
                m_roles.emplace(headings[column], roles[column]);
            m_roles[headings[row]] = text.trimmed();
            showLayout();
        });
        m_columns->setItem(row, 0, new QTableWidgetItem(isRest ? Tr::tr("all without a role") : headings[row]));
        m_columns->setItem(row, 1, new QTableWidgetItem(isRest ? QString() : m_preview->firstRow.value(row)));
        m_columns->setCellWidget(row, 2, role);
    }
}

void ImportDialog::showLayout()
{
    const TableLayout layout = m_preview ? TableLayout::of(*m_preview, request().options) : TableLayout();
    for (QWidget *part : std::initializer_list<QWidget *>{m_chart, m_columns, m_findings})
        form()->setRowVisible(part, m_preview.has_value());
    for (const auto &[matter, box] : m_units)
        form()->setRowVisible(box, layout.questions.contains(matter) || layout.guesses.contains(matter) ||
                                       box->currentIndex() > 0);
    form()->setRowVisible(m_rate, !layout.timeColumn || m_rate->value() > 0);
    m_guessedColumns = layout.guesses.contains(Columns);
    if (!m_preview)
        return;
    QStringList findings;
    for (const auto &[matter, guess] : layout.guesses) {
        if (!layout.questions.contains(matter))
            findings << guess;
    }
    std::ranges::copy(std::views::values(layout.questions), std::back_inserter(findings));
    if (layout.questions.empty())
        findings << Tr::tr("Ready to import.");
    // The command line's options mean nothing here.
    m_findings->setText(findings.join(u' ').remove(QRegularExpression(R"( \(--[a-z-]+\))")));
    m_findings->setStyleSheet(layout.questions.empty() ? QString() : fill("color: %1", alertInk(palette()).name()));
    m_chart->setLines(previewLines(*m_preview, layout));
    // It has grown downwards, perhaps off the screen.
    QDialog::layout()->activate();
    const QRect room = screen()->availableGeometry();
    move(x(), std::max(room.top(), std::min(y(), room.bottom() - frameGeometry().height())));
}

} // namespace ks
