#include "widgets/research/decision_panel.h"

#include "widgets/common/controls.h"
#include "widgets/jobs/llm_settings.h"

#include <QPushButton>

namespace ks {

DecisionPanel::DecisionPanel(Analyst &analyst)
    : InsightPanel(analyst), m_node(narrowChooser("node", Tr::tr("Decision"))),
      m_view(narrowChooser("view", Tr::tr("Placement"))), m_features(new QListWidget), m_origin(quietLabel())
{
    auto *form = new QFormLayout(this);
    form->addRow(Tr::tr("Decision"), m_node);
    m_instruction =
        addLine(form, Tr::tr("Instruction"), "instruction", Tr::tr("advice to a language model that judges"));
    form->addRow(Tr::tr("Placement"), m_view);
    m_filter =
        addLine(form, Tr::tr("Add a feature"), "featureFilter", Tr::tr("search the library, such as \"gyro entropy\""));
    m_filter->setClearButtonEnabled(true);
    m_features->setObjectName("features");
    m_features->setAccessibleName(Tr::tr("The decision's features"));
    m_features->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    form->addRow(m_features);
    form->addRow(m_origin);
    auto *search = new QPushButton(Tr::tr("Search the library again"));
    auto *ask = new QPushButton(Tr::tr("Ask the language model"));
    search->setObjectName("searchAgain");
    ask->setObjectName("proposeFeatures");
    auto *buttons = new QHBoxLayout;
    buttons->addWidget(search);
    buttons->addWidget(ask);
    form->addRow(buttons);
    form->addRow(statusLine());

    connect(m_node, &QComboBox::currentIndexChanged, this, &DecisionPanel::showDecision);
    connect(m_view, &QComboBox::currentIndexChanged, this, &DecisionPanel::showDecision);
    connect(m_filter, &QLineEdit::textChanged, this, &DecisionPanel::showLibrary);
    connect(m_features, &QListWidget::itemChanged, this, [this](const QListWidgetItem *item) { tick(*item); });
    connect(m_instruction, &QLineEdit::editingFinished, this, [this] {
        if (m_instruction->isModified())
            store(Tr::tr("Change an instruction"),
                  [this](NodeSettings &settings) { settings.instruction = m_instruction->text(); });
    });
    connect(search, &QPushButton::clicked, this, [this] {
        store(Tr::tr("Search for features again"), [](NodeSettings &settings) { settings.features.clear(); });
    });
    connect(ask, &QPushButton::clicked, this,
            [this] { withSavedEndpoint(this, [this](const LlmEndpoint &endpoint) { propose(endpoint); }); });
}

const DecisionDescription *DecisionPanel::current() const
{
    return m_node->currentIndex() >= 0 && m_view->currentIndex() >= 0 ? &m_decisions.decisions[m_node->currentIndex()]
                                                                      : nullptr;
}

void DecisionPanel::refresh()
{
    request({.task = Task::Decisions}, [this](const Json &result) {
        m_decisions = result.is_null() ? Decisions() : result.get<Decisions>();
        listDecisions();
    });
}

void DecisionPanel::listDecisions()
{
    const QSignalBlocker quietNode(m_node);
    const QSignalBlocker quietView(m_view);
    const QVariant node = m_node->currentData();
    const QString view = m_view->currentText();
    m_node->clear();
    m_view->clear();
    for (const DecisionDescription &decision : m_decisions.decisions)
        m_node->addItem(
            fill("%1: %2", decision.activity == 0 ? Tr::tr("Top") : decision.name, decision.options.join(" | ")),
            qlonglong(decision.activity));
    for (const DecisionView &own :
         m_decisions.decisions.empty() ? std::vector<DecisionView>() : m_decisions.decisions.front().views)
        m_view->addItem(own.name);
    m_node->setCurrentIndex(std::max(0, m_node->findData(node)));
    m_view->setCurrentText(view);
    showDecision();
}

void DecisionPanel::showDecision()
{
    showLibrary();
    const DecisionDescription *decision = current();
    m_instruction->setText(decision != nullptr ? decision->instruction : QString());
    m_origin->clear();
    if (decision == nullptr)
        return;
    const std::vector<FeatureRound> &rounds = decision->views[m_view->currentIndex()].rounds;
    m_origin->setText(rounds.empty()
                          ? Tr::tr("These were set by hand or by a language model.")
                          : Tr::tr("The library search chose these in %n round(s).", nullptr, int(rounds.size())));
}

void DecisionPanel::showLibrary()
{
    const QSignalBlocker quiet(m_features);
    m_features->clear();
    if (current() == nullptr)
        return;
    const QStringList &used = current()->views[m_view->currentIndex()].features;
    QStringList shown = m_filter->text().trimmed().isEmpty() ? used : m_decisions.libraries[m_view->currentIndex()];
    for (const QString &word : m_filter->text().split(u' ', Qt::SkipEmptyParts))
        shown = shown.filter(word, Qt::CaseInsensitive);
    for (const QString &name : std::as_const(shown))
        (new QListWidgetItem(name, m_features))->setCheckState(used.contains(name) ? Qt::Checked : Qt::Unchecked);
}

void DecisionPanel::store(const QString &step, const std::function<void(NodeSettings &)> &change)
{
    if (current() == nullptr)
        return;
    const Id node = current()->activity;
    document().edit(step, [&](Study &study) {
        NodeSettings settings = loadNodeSettings(study)[node];
        change(settings);
        setNodeSettings(study, node, settings);
    });
}

void DecisionPanel::tick(const QListWidgetItem &item)
{
    DecisionView &view = m_decisions.decisions[m_node->currentIndex()].views[m_view->currentIndex()];
    view.features.removeAll(item.text());
    if (item.checkState() == Qt::Checked)
        view.features.prepend(item.text());
    store(Tr::tr("Change a decision's features"),
          [&](NodeSettings &settings) { settings.features[view.name] = view.features; });
}

void DecisionPanel::propose(const LlmEndpoint &endpoint)
{
    if (current() == nullptr)
        return;
    const Id node = current()->activity;
    request({.task = Task::Decisions, .llm = endpoint, .proposeFor = node}, [this, node](const Json &result) {
        if (result.is_null() || result.at("llm").at("failed") != 0)
            return;
        for (const DecisionDescription &decision : result.get<Decisions>().decisions) {
            NodeSettings settings{decision.instruction};
            for (const DecisionView &view : decision.views)
                settings.features[view.name] = view.features;
            if (decision.activity == node)
                document().edit(Tr::tr("Take the language model's features"),
                                [&](Study &study) { setNodeSettings(study, node, settings); });
        }
    });
}

} // namespace ks
