#include "widgets/study/importing.h"

#include "core/base/error.h"
#include "core/formats/importer.h"
#include "core/formats/labels/label_files.h"
#include "widgets/common/controls.h"

namespace ks {

Importing::Importing(Document &document, QWidget *owner) : QObject(owner), m_document(document), m_owner(owner)
{
    connect(&document.jobs(), &JobQueue::ended, this, &Importing::openResult);
}

void Importing::start(ImportRequest request)
{
    const QString title = request.paths.size() == 1 ? fill(Tr::tr("Import %1"), QDir(request.paths.front()).dirName())
                                                    : Tr::tr("Import %Ln file(s)", nullptr, int(request.paths.size()));

    const auto work = [request, folder = m_document.study().folder(),
                       open = m_document.current().recording.name](const Progress &progress) {
        ImportOptions options = request.options;
        if (options.labelsFor.isEmpty() && std::ranges::all_of(request.paths, [](const QString &path) {
                return QFileInfo(path).isFile() && isLabelFile({path, path});
            }))
            options.labelsFor = open;
        return importPaths(folder, request.paths, options, progress).toResult();
    };
    m_requests[m_document.jobs().add(title, work)] = std::move(request);
}

void Importing::ask(const ImportRequest &request)
{
    (new ImportDialog(m_owner, request, [this](const ImportRequest &chosen) { start(chosen); }))->open();
}

void Importing::askForPublicSet()
{
    auto *dialog = new FormDialog(m_owner, Tr::tr("Get a public data set"), Tr::tr("Download and import"));
    dialog->setMinimumWidth(560);
    auto *sets = new QComboBox;
    sets->setObjectName("dataSet");
    QLabel *terms = plainLabel();
    terms->setObjectName("terms");
    terms->setTextInteractionFlags(Qt::TextSelectableByMouse);
    terms->setAlignment(Qt::AlignTop);
    terms->setMinimumHeight(8 * terms->fontMetrics().height());
    dialog->form()->addRow(Tr::tr("&Data set"), sets);
    dialog->form()->addRow(terms);
    connect(sets, &QComboBox::currentIndexChanged, terms,
            [terms](int index) { terms->setText(publicSets().at(index).text()); });
    for (const PublicSet &set : publicSets())
        sets->addItem(set.name);
    dialog->onAccept([this, sets] {
        const PublicSet &set = publicSets().at(sets->currentIndex());
        m_download = m_document.jobs().add(fill(Tr::tr("Get %1"), set.name),
                                           [set, folder = m_document.study().folder()](const Progress &progress) {
                                               return importPublicSet(folder, set, progress).toResult();
                                           });
    });
    dialog->open();
}

void Importing::openResult(std::size_t job)
{
    const Job &ended = m_document.jobs().jobs()[job];
    if (m_requests.contains(job) && ended.result.contains("open_question"))
        ask(m_requests.at(job));
    if (ended.state != Job::State::Done || (!m_requests.contains(job) && job != m_download))
        return;
    const auto names = ended.result.at("recordings").get<QStringList>();
    const auto first = std::ranges::find_if(m_document.recordings(),
                                            [&](const Recording &recording) { return names.contains(recording.name); });
    if (first != m_document.recordings().end())
        m_document.open(first->id);
}

} // namespace ks
