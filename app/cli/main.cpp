#include "app/cli/console.h"
#include "app/cli/verb.h"
#include <QGuiApplication>
#include <QLoggingCategory>

namespace {

using namespace ks;
using namespace ks::cli;

constexpr int wrongCall = 2;

QString overview(const std::vector<Verb> &verbs)
{
    std::vector<QStringList> rows;
    for (const Verb &verb : verbs)
        rows.push_back({"  " + toText(std::string_view(verb.name)), verb.purpose});
    return fill(Tr::tr("Usage: kinescribe-cli VERB ... [--json]\n\n%1\nEach verb has --help.\n"), formatTable(rows));
}

int run(const QStringList &words)
{
    std::vector<Verb> verbs;
    for (const auto group : {importVerbs, studyVerbs, diaryVerbs, createOrientationCommands, batchVerbs,
                             annotationVerbs, modelVerbs, captionVerbs, researchVerbs})
        std::ranges::move(group(), std::back_inserter(verbs));
    const QString first = words.value(0);
    if (first == "--help" || first == "-h" || first == "--version") {
        print(stdout, first == "--version" ? QString("kinescribe-cli " KINESCRIBE_VERSION "\n") : overview(verbs));
        return EXIT_SUCCESS;
    }
    const auto verb =
        std::ranges::find_if(verbs, [&](const Verb &known) { return first == QLatin1StringView(known.name); });
    if (verb == verbs.end()) {
        print(stderr,
              (first.isEmpty() ? QString() : fill(Tr::tr("There is no verb \"%1\".\n"), first)) + overview(verbs));
        return wrongCall;
    }

    try {
        const std::optional<Arguments> arguments = verb->parse(words.mid(1));
        if (!arguments) {
            print(stdout, verb->help());
            return EXIT_SUCCESS;
        }
        const Output output = verb->run(*arguments);
        print(stdout, arguments->has("json") ? toText(output.json.dump(2, ' ', true) + '\n') : output.text);
        return output.failed ? EXIT_FAILURE : EXIT_SUCCESS;
    } catch (const UsageError &error) {
        print(stderr, fill(Tr::tr("kinescribe-cli: %1\nSee kinescribe-cli %2 --help.\n"), messageOf(error), first));
        return wrongCall;
    }
}

} // namespace

int main(int argc, char **argv)
{
    // A PDF needs fonts, which only a graphical application has. It never needs a screen.
    const bool draws = argc > 1 && QByteArrayList{"report", "batch"}.contains(argv[1]);
    if (draws) {
        qputenv("QT_QPA_PLATFORM", "offscreen");
        QLoggingCategory::setFilterRules("default.warning=false");
    }
    const std::unique_ptr<QCoreApplication> application(draws ? new QGuiApplication(argc, argv)
                                                              : new QCoreApplication(argc, argv));
    setUpApplication();
    try {
        return run(QCoreApplication::arguments().mid(1));
    } catch (const std::exception &error) {
        print(stderr, fill("kinescribe-cli: %1\n", messageOf(error)));
        return EXIT_FAILURE;
    }
}
