#include "widgets/jobs/llm_settings.h"

#include "core/llm/questions.h"
#include "widgets/common/controls.h"

#include <QDoubleSpinBox>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QSettings>
#include <qt6keychain/keychain.h>

namespace ks {
namespace {

/// Each address has its own key, so that a key never goes to another server than its own.
template <class KeychainJob>
KeychainJob *keychainJob(const LlmEndpoint &endpoint)
{
    auto *job = new KeychainJob("Kinescribe");
    job->setKey(endpoint.url);
    return job;
}

void storeKey(QWidget *parent, const LlmEndpoint &endpoint)
{
    auto *job = keychainJob<QKeychain::WritePasswordJob>(endpoint);
    job->setTextData(endpoint.key);
    QObject::connect(job, &QKeychain::Job::finished, parent, [job, parent] {
        if (job->error() == QKeychain::NoError) {
            QSettings().setValue("llm/keyFor", job->key());
            return;
        }
        auto *warning = new QMessageBox(
            QMessageBox::Warning, Tr::tr("The key was not stored"),
            fill(Tr::tr("There is no usable keychain (%1). Set the environment variable KINESCRIBE_LLM_KEY instead."),
                 job->errorString()),
            QMessageBox::Close, parent);
        warning->setTextFormat(Qt::PlainText);
        warning->setAttribute(Qt::WA_DeleteOnClose);
        warning->open();
    });
    job->start();
}

QString exampleMessage()
{
    const Question question = judgeQuestion({{},
                                             {{"sitting", {}, 0.7, 0.96, 0.98, {}, {{"gravity z", 0.41, 0.38, 0.12}}},
                                              {"standing", {}, 0.3, 0.93, {}, {}, {{"gravity z", 0.41, 0.02, 0.1}}}}});
    return question.instructions + "\n\n" + toText(question.facts.dump(2));
}

QDoubleSpinBox *addNumber(QFormLayout *form, const QString &label, double value, double least, int decimals)
{
    auto *box = new QDoubleSpinBox;
    box->setDecimals(decimals);
    box->setRange(least, decimals == 0 ? 64 : 1e6);
    box->setValue(value);
    form->addRow(label, box);
    return box;
}

} // namespace

LlmEndpoint savedEndpoint()
{
    const Json saved = Json::parse(QSettings().value("llm/endpoint").toString().toStdString(), nullptr, false);
    return saved.is_object() ? saved.get<LlmEndpoint>() : LlmEndpoint();
}

void withSavedEndpoint(QObject *context, const std::function<void(const LlmEndpoint &)> &use)
{
    const LlmEndpoint endpoint = savedEndpoint();
    if (!endpoint.isSetUp() || QSettings().value("llm/keyFor") != endpoint.url) {
        use(endpoint);
        return;
    }
    auto *job = keychainJob<QKeychain::ReadPasswordJob>(endpoint);
    QObject::connect(job, &QKeychain::Job::finished, context, [job, use, keyed = endpoint]() mutable {
        keyed.key = job->textData();
        use(keyed);
    });
    job->start();
}

void askForEndpoint(QWidget *parent)
{
    const LlmEndpoint saved = savedEndpoint();
    auto *dialog = new FormDialog(parent, Tr::tr("Language model"), Tr::tr("Apply"));
    dialog->setMinimumWidth(620);
    QFormLayout *form = dialog->form();
    QLineEdit *url =
        addLine(form, Tr::tr("&Address"), "url", Tr::tr("empty for none; such as http://localhost:8080/v1"));
    QLineEdit *model = addLine(form, Tr::tr("&Model"), "model");
    QLineEdit *key =
        addLine(form, Tr::tr("&Key"), "key", Tr::tr("goes to the system's keychain; empty keeps the one there"));
    key->setEchoMode(QLineEdit::Password);
    url->setText(saved.url);
    model->setText(saved.model);
    const QDoubleSpinBox *parallel = addNumber(form, Tr::tr("Calls at &once"), saved.parallel, 1, 0);
    const QDoubleSpinBox *promptPrice =
        addNumber(form, Tr::tr("Price of a million &prompt tokens"), saved.promptPrice, 0, 2);
    const QDoubleSpinBox *completionPrice =
        addNumber(form, Tr::tr("Price of a million &completion tokens"), saved.completionPrice, 0, 2);
    const QDoubleSpinBox *cap = addNumber(form, Tr::tr("The most that a &job may cost"), saved.costCap, 0, 2);
    form->addRow(
        plainLabel(Tr::tr("It is asked only when you choose it for a job. It gets names of activities, placements and "
                          "features, summary numbers, your instructions, the captions that it is to score, and a "
                          "question that you send it"
                          ": never samples, people, recordings or times. A message looks like this:")));
    auto *example = new QPlainTextEdit(exampleMessage());
    example->setObjectName("example");
    example->setAccessibleName(Tr::tr("An example of what is sent"));
    example->setReadOnly(true);
    form->addRow(example);

    dialog->onAccept([=] {
        LlmEndpoint endpoint{
            url->text().trimmed(), model->text().trimmed(), key->text().trimmed(),    int(parallel->value()),
            saved.timeout,         promptPrice->value(),    completionPrice->value(), cap->value()};
        if (endpoint.isSetUp())
            requireUsable(endpoint);
        if (endpoint.isSetUp() && !endpoint.key.isEmpty())
            storeKey(parent, endpoint);
        endpoint.key.clear();
        QSettings().setValue("llm/endpoint", toText(Json(endpoint).dump()));
    });
    dialog->open();
}

} // namespace ks
