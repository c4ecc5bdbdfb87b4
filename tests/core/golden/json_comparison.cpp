#include "tests/core/golden/json_comparison.h"

#include <algorithm>
#include <cmath>

namespace ks::test {
namespace {

class JsonComparator
{
public:
    explicit JsonComparator(const JsonComparisonOptions &options) : m_options(&options) {}

    QStringList compare(const Json &expected, const Json &actual, const QString &path, bool typeOnly) const
    {
        typeOnly = typeOnly || m_options->typeOnlyPaths.contains(path);
        if (expected.is_number_integer() ? !actual.is_number_integer() : expected.type() != actual.type())
            return {describeMismatch(expected, actual, path)};
        if (expected.is_object())
            return compareObjects(expected, actual, path, typeOnly);
        if (expected.is_array())
            return typeOnly ? compareElementTypes(expected, actual, path) : compareElements(expected, actual, path);
        if (typeOnly || areScalarsEqual(expected, actual))
            return {};
        return {describeMismatch(expected, actual, path)};
    }

private:
    static QString describeMismatch(const Json &expected, const Json &actual, const QString &path)
    {
        constexpr qsizetype maxLength = 200;
        return fill("%1: expected %2, got %3", path, toText(expected.dump()).left(maxLength),
                    toText(actual.dump()).left(maxLength));
    }

    bool areScalarsEqual(const Json &expected, const Json &actual) const
    {
        if (!expected.is_number_float())
            return expected == actual;
        const auto value = expected.get<double>();
        return std::abs(actual.get<double>() - value) <= m_options->tolerance * std::max(1.0, std::abs(value));
    }

    QStringList compareObjects(const Json &expected, const Json &actual, const QString &path, bool typeOnly) const
    {
        QStringList differences;
        for (const auto &[key, value] : expected.items()) {
            const QString childPath = path + u'/' + toText(key);
            if (actual.contains(key))
                differences << compare(value, actual.at(key), childPath, typeOnly);
            else
                differences << fill("%1: the key is missing", childPath);
        }
        return differences;
    }

    QStringList compareElements(const Json &expected, const Json &actual, const QString &path) const
    {
        if (expected.size() != actual.size())
            return {fill("%1: expected %2 elements, got %3", path, expected.size(), actual.size())};
        QStringList differences;
        for (std::size_t index = 0; index < expected.size(); ++index)
            differences << compare(expected.at(index), actual.at(index), path + "/*", false);
        return differences;
    }

    QStringList compareElementTypes(const Json &expected, const Json &actual, const QString &path) const
    {
        for (const Json &element : expected) {
            const auto findDifferences = [&](const Json &other) { return compare(element, other, path + "/*", true); };
            if (std::ranges::none_of(actual, &QStringList::isEmpty, findDifferences))
                return actual.empty() ? QStringList{describeMismatch(expected, actual, path)}
                                      : findDifferences(actual.front());
        }
        return {};
    }

    const JsonComparisonOptions *m_options;
};

} // namespace

QStringList findJsonDifferences(const Json &expected, const Json &actual, const JsonComparisonOptions &options)
{
    return JsonComparator(options).compare(expected, actual, {}, false);
}

} // namespace ks::test
