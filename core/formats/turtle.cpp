// Ontologies in Turtle. Each activity goes out as both a SKOS concept and an OWL class; either vocabulary comes in.

#include "core/base/error.h"
#include "core/formats/ontology_files.h"

#include <QRegularExpression>
#include <QUrl>
#include <serd/serd.h>

namespace ks {
namespace {

/// In the short form that the rest of this file uses.
QString shortened(QString uri)
{
    return uri.replace("http://www.w3.org/2004/02/skos/core#", "skos:")
        .replace("http://www.w3.org/2002/07/owl#", "owl:")
        .replace("http://www.w3.org/2000/01/rdf-schema#", "rdfs:")
        .replace("http://www.w3.org/1999/02/22-rdf-syntax-ns#", "rdf:")
        .replace("urn:kinescribe:term:", "ks:");
}

QString textOf(const SerdNode *node)
{
    return node == nullptr || node->buf == nullptr
               ? QString()
               : QString::fromUtf8(QByteArrayView(node->buf, qsizetype(node->n_bytes)));
}

class TurtleReader
{
public:
    std::vector<Activity> read(const QByteArray &content)
    {
        const std::unique_ptr<SerdReader, decltype(&serd_reader_free)> reader(
            serd_reader_new(
                SERD_TURTLE, this, nullptr,
                [](void *handle, const SerdNode *uri) { return serd_env_set_base_uri(own(handle).m_names.get(), uri); },
                [](void *handle, const SerdNode *name, const SerdNode *uri) {
                    return serd_env_set_prefix(own(handle).m_names.get(), name, uri);
                },
                [](void *handle, SerdStatementFlags, const SerdNode *, const SerdNode *subject,
                   const SerdNode *predicate, const SerdNode *object, const SerdNode *,
                   const SerdNode *language) { return own(handle).take(subject, predicate, object, textOf(language)); },
                nullptr),
            serd_reader_free);
        serd_reader_set_strict(reader.get(), true);
        serd_reader_set_error_sink(
            reader.get(),
            [](void *handle, const SerdError *error) {
                if (own(handle).m_fault.isEmpty())
                    own(handle).m_fault = fill(Tr::tr("Line %1 is not valid Turtle: %2"), error->line,
                                               QString::vasprintf(error->fmt, *error->args).trimmed());
                return SERD_SUCCESS;
            },
            this);
        requireShallow(content);
        serd_reader_read_string(reader.get(), reinterpret_cast<const std::uint8_t *>(content.constData()));
        if (!m_fault.isEmpty())
            throw Error("%1", m_fault);
        return activities();
    }

private:
    struct Term
    {
        std::size_t order = 0; ///< From 1, once it is known to be an activity.
        QString name;
        int nameRank = 0;
        QString phrase;
        QStringList parents;
    };

    static TurtleReader &own(void *handle) { return *static_cast<TurtleReader *>(handle); }

    /// serd reads nested brackets by recursion.
    static void requireShallow(const QByteArray &content)
    {
        constexpr int deepest = 1000;
        for (int depth = 0; const char character : content) {
            depth = std::max(0, depth + int(character == '[' || character == '(') -
                                    int(character == ']' || character == ')'));
            if (depth > deepest)
                throw Error(Tr::tr("Its brackets nest more than %1 deep."), deepest);
        }
    }

    /// Nothing for a literal or a blank node, such as an OWL restriction.
    QString uriOf(const SerdNode *node)
    {
        SerdNode expanded = serd_env_expand_node(m_names.get(), node);
        const QString uri = expanded.buf == nullptr && node->type == SERD_URI ? textOf(node) : textOf(&expanded);
        if (uri.isEmpty() && node->type == SERD_CURIE && m_fault.isEmpty())
            m_fault = fill(Tr::tr("The prefix of %1 is not declared."), textOf(node));
        serd_node_free(&expanded);
        return shortened(uri);
    }

    Term &activity(const QString &uri)
    {
        Term &term = m_terms[uri];
        term.order = term.order == 0 ? ++m_count : term.order;
        return term;
    }

    void link(const QString &below, const QString &above)
    {
        if (above.isEmpty() || below.isEmpty() || above == "owl:Thing")
            return;
        activity(above);
        activity(below).parents << above;
    }

    SerdStatus take(const SerdNode *subjectNode, const SerdNode *predicateNode, const SerdNode *objectNode,
                    const QString &language)
    {
        const QString subject = uriOf(subjectNode);
        const QString predicate = uriOf(predicateNode);
        const QString object = uriOf(objectNode);
        if (subject.isEmpty() || subject == "owl:Thing")
            return SERD_SUCCESS;
        // A preferred label first, and within each kind an English or unmarked one.
        const int rank =
            (predicate == "skos:prefLabel" ? 3 : 1) + (language.isEmpty() || language.startsWith("en") ? 1 : 0);
        if (predicate == "rdf:type" && QStringList{"skos:Concept", "owl:Class", "rdfs:Class"}.contains(object))
            activity(subject);
        else if (predicate == "skos:broader" || predicate == "rdfs:subClassOf")
            link(subject, object);
        else if (predicate == "skos:narrower")
            link(object, subject);
        else if (predicate == "ks:phrase")
            m_terms[subject].phrase = textOf(objectNode);
        else if (Term &term = m_terms[subject];
                 (predicate == "skos:prefLabel" || predicate == "rdfs:label") && rank > term.nameRank)
            std::tie(term.name, term.nameRank) = std::pair(textOf(objectNode), rank);
        return SERD_SUCCESS;
    }

    std::vector<Activity> activities()
    {
        static const QRegularExpression namespacePart("^.*[#/:]");
        if (m_count > Ontology::mostActivities)
            throw Error(Tr::tr("A study can have at most %1 activities."), Ontology::mostActivities);
        std::vector<Activity> found(m_count);
        for (auto &[uri, term] : m_terms) {
            if (term.order == 0)
                continue;
            const QString name = term.name.isEmpty()
                                     ? QUrl::fromPercentEncoding(QString(uri).remove(namespacePart).toUtf8())
                                     : term.name;
            term.parents.removeDuplicates();
            if (term.parents.size() > 1)
                throw Error(Tr::tr("\"%1\" has more than one parent, and the activities must form a tree."), name);
            found[term.order - 1] = {Id(term.order),
                                     term.parents.isEmpty() ? 0 : Id(m_terms.at(term.parents.front()).order), name,
                                     term.phrase};
        }
        return found;
    }

    std::unique_ptr<SerdEnv, decltype(&serd_env_free)> m_names{serd_env_new(nullptr), serd_env_free};
    std::map<QString, Term> m_terms;
    std::size_t m_count = 0;
    QString m_fault;
};

} // namespace

std::vector<Activity> parseTurtle(const QByteArray &content)
{
    return TurtleReader().read(content);
}

QByteArray turtleOf(const Ontology &ontology)
{
    const auto uri = [&](Id id) {
        return fill("<urn:kinescribe:activity:%1>", QString::fromLatin1(QUrl::toPercentEncoding(ontology.at(id).name)));
    };
    // Every JSON string is a Turtle string too.
    const auto literal = [](const QString &text) { return toText(Json(text).dump()); };
    QString turtle =
        "@prefix ks: <urn:kinescribe:term:> .\n@prefix owl: <http://www.w3.org/2002/07/owl#> .\n"
        "@prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .\n@prefix skos: <http://www.w3.org/2004/02/skos/core#> "
        ".\n\n"
        "<urn:kinescribe:activities> a owl:Ontology, skos:ConceptScheme .\nks:phrase a owl:AnnotationProperty .\n";
    for (const Activity &activity : ontology.inTreeOrder()) {
        turtle += fill("\n%1 a owl:Class, skos:Concept ;\n    rdfs:label %2 ;\n    skos:prefLabel %2 ;\n",
                       uri(activity.id), literal(activity.name));
        if (!activity.phrase.isEmpty())
            turtle += fill("    ks:phrase %1 ;\n", literal(activity.phrase));
        turtle += activity.parent == 0
                      ? QString("    skos:topConceptOf <urn:kinescribe:activities> ;\n")
                      : fill("    rdfs:subClassOf %1 ;\n    skos:broader %1 ;\n", uri(activity.parent));
        turtle += "    skos:inScheme <urn:kinescribe:activities> .\n";
    }
    return turtle.toUtf8();
}

} // namespace ks
