#include "widgets/jobs/captioner_options.h"

#include "widgets/common/controls.h"
#include "widgets/jobs/llm_settings.h"

#include <QUrl>

namespace ks {

CaptionerOptions::CaptionerOptions(QFormLayout *form, Task task)
    : QObject(form), m_form(form), m_task(task), m_recipe(narrowChooser("recipe", Tr::tr("Recipe"))),
      m_decoding(narrowChooser("decoding", Tr::tr("Decoding"))), m_questions(new QCheckBox)
{
    m_recipe->addItems({Tr::tr("Grounded in the signal"), Tr::tr("The paper's, which can invent actions")});
    form->addRow(Tr::tr("Re&cipe"), m_recipe);
    m_decoding->addItems(
        {Tr::tr("The model's own"), Tr::tr("Word by word, greedy"), Tr::tr("Word by word, beam search")});
    form->addRow(Tr::tr("Dec&oding"), m_decoding);
    const LlmEndpoint endpoint = savedEndpoint();
    m_questions->setText(
        plainEntry(fill(Tr::tr("Also put them to %1 at %2"), endpoint.model, QUrl(endpoint.url).host())));
    form->addRow(Tr::tr("&Questions"), m_questions);
}

void CaptionerOptions::show(bool visible, bool trains)
{
    m_form->setRowVisible(m_recipe, visible && trains);
    m_form->setRowVisible(m_decoding, visible && m_task != Task::Train);
    m_form->setRowVisible(m_questions, visible && m_task == Task::Evaluate && savedEndpoint().isSetUp());
}

void CaptionerOptions::fillIn(JobDescription &job) const
{
    if (m_form->isRowVisible(m_recipe))
        job.preset = Preset(m_recipe->currentIndex());
    if (m_form->isRowVisible(m_decoding) && m_decoding->currentIndex() > 0)
        job.decoding = Decoding(m_decoding->currentIndex());
    job.askQuestions = m_form->isRowVisible(m_questions) && m_questions->isChecked();
}

} // namespace ks
