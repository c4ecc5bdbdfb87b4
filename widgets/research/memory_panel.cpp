#include "widgets/research/memory_panel.h"

#include <QToolButton>
#include <QVBoxLayout>

namespace ks {

MemoryPanel::MemoryPanel(Analyst &analyst, Commands &commands)
    : InsightPanel(analyst),
      m_gallery(new WindowGallery(
          analyst.document(), Tr::tr("Episodes"),
          Tr::tr("Nothing is remembered of this person yet. Classifying their recordings fills the memory.")))
{
    m_gallery->setObjectName("episodes");
    QAction *forget = commands[Command::ForgetEpisode];
    m_gallery->addAction(forget);
    auto *button = new QToolButton;
    button->setDefaultAction(forget);
    auto *layout = new QVBoxLayout(this);
    layout->addWidget(statusLine());
    layout->addWidget(m_gallery, 1);
    layout->addWidget(button);

    commands.bind(Command::ForgetEpisode, this, [this] {
        document().edit(Tr::tr("Forget an episode"),
                        [id = m_episodes.at(m_gallery->currentRow()).id](Study &study) { forgetEpisode(study, id); });
    });
    forget->setEnabled(false);
    connect(m_gallery->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [forget](const QModelIndex &index) { forget->setEnabled(index.isValid()); });
    for (const auto changed : {&Document::recordingOpened, &Document::historyChanged, &Document::runsChanged})
        connect(&document(), changed, this, &MemoryPanel::invalidate);
}

void MemoryPanel::refresh()
{
    const QString person = document().current().recording.person;
    std::vector<Episode> episodes;
    document().reporting(
        [&] { episodes = loadEpisodes(document().study(), analyst().findModelForRecording().id, person); });
    std::ranges::sort(episodes, {}, [](const Episode &episode) {
        return std::tuple(!episode.confirmed, episode.activity, episode.id);
    });
    const auto confirmed = std::ranges::count(episodes, true, &Episode::confirmed);
    statusLine()->setText(fill(Tr::tr("Person %1: %2 confirmed by a label, %3 passed by the gate."), person, confirmed,
                               std::ssize(episodes) - confirmed));
    if (std::exchange(m_episodes, episodes) == episodes)
        return;
    std::vector<WindowGallery::Item> items;
    for (const Episode &episode : episodes)
        items.push_back({{episode.recording, episode.span},
                         episode.activity,
                         fill(episode.confirmed ? Tr::tr("%1, confirmed") : QString("%1"),
                              readableName(segmentName({.activity = episode.activity}, document().ontology())))});
    m_gallery->present(std::move(items));
}

} // namespace ks
