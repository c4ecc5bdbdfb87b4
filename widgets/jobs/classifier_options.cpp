#include "widgets/jobs/classifier_options.h"

#include "widgets/common/controls.h"
#include "widgets/jobs/llm_settings.h"

namespace ks {

ClassifierOptions::ClassifierOptions(QFormLayout *form, Task task)
    : QObject(form), m_form(form), m_task(task), m_encoder(narrowChooser("encoder", Tr::tr("Encoder"))),
      m_judge(narrowChooser("judge", Tr::tr("Judge"))), m_sample(new QSpinBox),
      m_mixed(new QCheckBox(Tr::tr("Six harmonised activities, from any placement")))
{
    m_encoder->addItems({Tr::tr("A network trained here"), Tr::tr("Physical features, no training"),
                         Tr::tr("Mantis-8M, pretrained"), Tr::tr("Mantis V2, pretrained")});
    form->addRow(Tr::tr("&Encoder"), m_encoder);
    m_weights =
        addLine(form, Tr::tr("Its &folder"), "weights", Tr::tr("empty for the download of Models › Download Mantis"));
    m_judge->addItem(Tr::tr("Offline"));
    if (const LlmEndpoint endpoint = savedEndpoint(); endpoint.isSetUp()) {
        const QString name = fill(Tr::tr("%1 at %2"), endpoint.model, QUrl(endpoint.url).host());
        m_judge->addItems({fill(Tr::tr("Where unsure, %1"), name), fill(Tr::tr("Always %1"), name)});
    }
    form->addRow(Tr::tr("&Judge"), m_judge);
    m_sample->setObjectName("sample");
    m_sample->setRange(0, 1'000'000);
    m_sample->setSingleStep(120);
    m_sample->setPrefix(Tr::tr("Ten balanced samples of "));
    m_sample->setSpecialValueText(Tr::tr("All their windows"));
    form->addRow(Tr::tr("Sc&ore"), m_sample);
    form->addRow(Tr::tr("Mi&xed test"), m_mixed);
    connect(m_encoder, &QComboBox::currentIndexChanged, this, &ClassifierOptions::showRows);
}

void ClassifierOptions::setVisible(bool visible)
{
    m_visible = visible;
    showRows();
}

void ClassifierOptions::setTraining(bool trains)
{
    m_trains = trains && m_task != Task::Apply;
    showRows();
}

void ClassifierOptions::showRows()
{
    const bool evaluates = m_visible && m_task == Task::Evaluate;
    m_form->setRowVisible(m_encoder, m_visible && m_trains);
    m_form->setRowVisible(m_weights, m_visible && m_trains && isMantis(EncoderKind(m_encoder->currentIndex())));
    m_form->setRowVisible(m_judge, m_visible && m_task != Task::Train && m_judge->count() > 1);

    m_form->setRowVisible(m_sample, evaluates);
    m_form->setRowVisible(m_mixed, evaluates && m_trains);
}

void ClassifierOptions::fillIn(JobDescription &job) const
{
    if (!m_visible)
        return;
    job.judge = JudgeKind(m_judge->currentIndex());
    job.sample = m_sample->value();
    if (m_trains) {
        job.encoder = EncoderKind(m_encoder->currentIndex());
        job.weights = m_weights->text().trimmed();

        job.mixed = m_mixed->isChecked();
    }
}

} // namespace ks
