#include "core/metrics/wordnet.h"

#include "core/base/files.h"

#include <QDir>

namespace ks {
namespace {

QString wordNetFile(const QString &name)
{
    return QDir(qEnvironmentVariable("WNSEARCHDIR", "/usr/share/wordnet")).filePath(name);
}

/// One part of speech. Its index and its exceptions have a line for each word; a sense is a line of the data, known by
/// its offset.
class WordClass
{
public:
    /// `endings` are the regular inflections, as "suffix>replacement".
    WordClass(const QString &name, const QString &endings)
        : m_index(readFile(wordNetFile("index." + name))), m_data(readFile(wordNetFile("data." + name))),
          m_exceptions('\n' + readFile(wordNetFile(name + ".exc"))), m_endings(endings.split(u' ', Qt::SkipEmptyParts))
    {
    }

    void addSynonyms(const QString &word, QSet<QString> &synonyms) const
    {
        for (const QString &form : baseForms(word)) {
            const QStringList entry = lineOf(m_index, form);
            for (const QString &offset : entry.last(std::min<qsizetype>(entry.value(2).toInt(), entry.size()))) {
                const QStringList sense = fieldsAt(m_data, offset.toInt());
                for (int lemma = 0; lemma < sense.value(3).toInt(nullptr, 16); ++lemma)
                    synonyms << sense.value(4 + 2 * lemma).section(u'(', 0, 0);
            }
        }
    }

private:
    static QStringList fieldsAt(const QByteArray &file, qsizetype start)
    {
        return QString::fromLatin1(file.mid(start, file.indexOf('\n', start) - start)).split(u' ', Qt::SkipEmptyParts);
    }

    static QStringList lineOf(const QByteArray &file, const QString &word)
    {
        const qsizetype found = word.isEmpty() ? -1 : file.indexOf('\n' + word.toUtf8() + ' ');
        return found < 0 ? QStringList() : fieldsAt(file, found + 1);
    }

    QStringList baseForms(const QString &word) const
    {
        if (QStringList irregular = lineOf(m_exceptions, word); !irregular.isEmpty())
            return irregular;
        QStringList forms{word};
        for (const QString &ending : m_endings) {
            if (const QString suffix = ending.section(u'>', 0, 0); word.endsWith(suffix))
                forms << word.chopped(suffix.size()) + ending.section(u'>', 1);
        }
        return forms;
    }

    QByteArray m_index;
    QByteArray m_data;
    QByteArray m_exceptions;
    QStringList m_endings;
};

} // namespace

bool hasWordNet()
{
    return QFileInfo::exists(wordNetFile("data.verb"));
}

QSet<QString> synonymsOf(const QString &word)
{
    if (!hasWordNet())
        return {word};
    static const std::array classes{WordClass("noun", "s> ses>s ves>f xes>x zes>z ches>ch shes>sh men>man ies>y"),
                                    WordClass("verb", "s> ies>y es>e es> ed>e ed> ing>e ing>"),
                                    WordClass("adj", "er> est> er>e est>e"), WordClass("adv", {})};
    thread_local QHash<QString, QSet<QString>> known;
    QSet<QString> &synonyms = known[word];
    if (synonyms.isEmpty()) {
        synonyms << word;
        for (const WordClass &wordClass : classes)
            wordClass.addSynonyms(word, synonyms);
    }
    return synonyms;
}

} // namespace ks
