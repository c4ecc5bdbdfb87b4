#include "core/research/caption_quiz.h"

#include "core/llm/questions.h"

namespace ks {
namespace {

/// The quiz and its right answer. These are prompts, so they stay in English.
std::pair<Quiz, QString> quizOf(const ClipQuestion &question, const CaptionOutcome &outcome, const Wording &wording)
{
    const QString &action = wording.phrase(question.activity);
    const Id right = question.answerFrom(outcome.truth.actions);
    Quiz quiz{{}, {"no", "yes"}};
    switch (question.kind) {
    case ClipQuestion::Kind::Happened:
        quiz.question = fill("Does the action \"%1\" happen?", action);
        break;
    case ClipQuestion::Kind::CameFirst:
        quiz.question = fill("Do both happen, and \"%1\" first before \"%2\"?", action, wording.phrase(question.other));
        break;
    case ClipQuestion::Kind::HowOften:
        quiz = {fill("How many times does the action \"%1\" happen?", action)};
        for (std::size_t count = 0; count <= outcome.truth.actions.size() + outcome.predicted.actions.size(); ++count)
            quiz.choices << toText(count);
        break;
    case ClipQuestion::Kind::CameNext:
        quiz = {fill("Which action comes right after the first \"%1\"?", action), {"nothing", "it never happens"}};
        for (const Telling *telling : {&outcome.truth, &outcome.predicted}) {
            for (const Id activity : telling->actions)
                quiz.choices << wording.phrase(activity);
        }
        // The order of the choices must not give the truth away.
        quiz.choices.sort();
        quiz.choices.removeDuplicates();
        return {quiz, right == 0 ? QString("nothing") : wording.phrase(right)};
    }
    return {quiz, quiz.choices.value(right)};
}

} // namespace

std::optional<double> questionScoreByLanguageModel(ChatClient &client, const std::vector<CaptionOutcome> &outcomes,
                                                   const Wording &wording, const Progress &progress)
{
    std::vector<Question> calls;
    std::vector<QStringList> rightAnswers;
    for (const CaptionOutcome &outcome : outcomes) {
        std::vector<Quiz> quizzes;
        QStringList &right = rightAnswers.emplace_back();
        for (const ClipQuestion &question : questionsAbout(outcome.truth.actions, outcome.predicted.actions))
            std::tie(quizzes.emplace_back(), right.emplace_back()) = quizOf(question, outcome, wording);
        calls.push_back(captionQuestion(joinWords(outcome.predicted.words), quizzes));
    }
    double sum = 0;
    int answered = 0;
    for (std::size_t clip = 0; const Json &answers : client.ask(calls, progress)) {
        const QStringList &right = rightAnswers[clip++];
        answered += answers.is_null() ? 0 : 1;
        for (qsizetype index = 0; !answers.is_null() && index < right.size(); ++index)
            sum += answers.at('q' + std::to_string(index + 1)) == Json(right[index]) ? 1 / double(right.size()) : 0;
    }
    return answered == 0 ? std::nullopt : std::optional(sum / answered);
}

} // namespace ks
