#include "core/formats/labels/eaf.h"

#include "core/base/error.h"

#include <QDateTime>
#include <QRegularExpression>
#include <QUrl>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>
#include <set>

namespace ks {
namespace {

const QString ownTypePrefix = "kinescribe-";

/// The parts of a document, before its references are resolved.
struct EafParts
{
    struct Annotation
    {
        std::size_t tier = 0;
        QString firstSlot;
        QString lastSlot;
        QString parent;
        QString value;
    };

    std::vector<Tier> tiers;

    QHash<QString, double> slotTimes;
    std::vector<Annotation> annotations;
    QHash<QString, std::size_t> byId;
    bool isOurs = false;

    void take(QXmlStreamReader &xml)
    {
        const auto attribute = [attributes = xml.attributes()](const char *name) {
            return attributes.value(QLatin1StringView(name)).toString();
        };
        if (xml.name() == u"TIME_SLOT") {

            if (!attribute("TIME_VALUE").isEmpty())
                slotTimes[attribute("TIME_SLOT_ID")] = attribute("TIME_VALUE").toUInt();
        } else if (xml.name() == u"TIER") {
            const QString type = attribute("LINGUISTIC_TYPE_REF");
            isOurs = isOurs || type.startsWith(ownTypePrefix);
            QString name = attribute("TIER_ID");
            if (type.startsWith(ownTypePrefix))
                name = name.remove(QRegularExpression(R"( #\d+$)")).remove(" (" + attribute("ANNOTATOR") + u')');
            tiers.push_back({0, name, attribute("ANNOTATOR"),
                             type.startsWith(ownTypePrefix) ? Json(type.mid(ownTypePrefix.size())).get<TierForm>()
                                                            : TierForm::Text});
        } else if (xml.name().endsWith(u"_ANNOTATION") && !tiers.empty()) {
            byId[attribute("ANNOTATION_ID")] = annotations.size();
            annotations.push_back({tiers.size() - 1, attribute("TIME_SLOT_REF1"), attribute("TIME_SLOT_REF2"),
                                   attribute("ANNOTATION_REF")});
        } else if (xml.name() == u"ANNOTATION_VALUE" && !annotations.empty()) {
            annotations.back().value = xml.readElementText().trimmed();
        }
    }

    /// A slot without a time lies evenly between the timed ones of its run of annotations.
    void spreadUntimedSlots()
    {
        for (std::size_t first = 0; first < annotations.size(); ++first) {
            std::size_t last = first;
            while (!slotTimes.contains(annotations[last].lastSlot) && last + 1 < annotations.size() &&
                   annotations[last].parent.isEmpty() && annotations[last + 1].firstSlot == annotations[last].lastSlot)
                ++last;
            for (std::size_t index = first; index < last && slotTimes.contains(annotations[first].firstSlot) &&
                                            slotTimes.contains(annotations[last].lastSlot);
                 ++index)
                slotTimes[annotations[index].lastSlot] = std::lerp(
                    slotTimes.value(annotations[first].firstSlot), slotTimes.value(annotations[last].lastSlot),
                    double(index - first + 1) / double(last - first + 1));
            first = last;
        }
    }

    Interval spanOf(const Annotation &annotation) const
    {
        const Annotation *timed = &annotation;
        for (int depth = 0; depth < 100 && byId.contains(timed->parent) && !timed->parent.isEmpty(); ++depth)
            timed = &annotations[byId[timed->parent]];
        if (!slotTimes.contains(timed->firstSlot) || !slotTimes.contains(timed->lastSlot))
            throw Error(Tr::tr("The annotation \"%1\" has no time."), annotation.value);
        return {std::llround(1000 * slotTimes[timed->firstSlot]), std::llround(1000 * slotTimes[timed->lastSlot])};
    }
};

struct EafWriter
{
    QByteArray content;
    QXmlStreamWriter xml{&content};

    void open(const char *name, std::initializer_list<std::pair<const char *, QString>> attributes = {})
    {
        xml.writeStartElement(QString::fromUtf8(name));
        for (const auto &[key, value] : attributes)
            xml.writeAttribute(QString::fromUtf8(key), value);
    }

    void element(const char *name, std::initializer_list<std::pair<const char *, QString>> attributes,
                 const QString &text = {})
    {
        open(name, attributes);
        if (!text.isEmpty())
            xml.writeCharacters(
                QString(text).remove(QRegularExpression(R"([\x00-\x08\x0b\x0c\x0e-\x1f\x{fffe}\x{ffff}])")));
        xml.writeEndElement();
    }
};

/// In whole milliseconds, at least one long, and in tiers without overlaps.
std::vector<Tier> asElanTiers(const std::vector<Tier> &tiers)
{
    std::vector<Tier> split;
    for (Tier tier : tiers) {
        for (Mark &mark : tier.marks) {
            mark.span.start = (mark.span.start + 500) / 1000;
            mark.span.end = std::max(mark.span.start + 1, (mark.span.end + 500) / 1000);
            if (mark.span.end > UINT32_MAX)
                throw Error(Tr::tr("ELAN's times end after 49 days."));
        }
        const std::size_t first = split.size();
        const std::vector<int> rows = tier.rows();
        for (int row = 0; row <= (rows.empty() ? 0 : std::ranges::max(rows)); ++row)
            split.push_back(
                {0, tier.title() + (row > 0 ? fill(" #%1", row + 1) : QString()), tier.annotator, tier.form});
        for (std::size_t index = 0; index < rows.size(); ++index)
            split[first + rows[index]].marks.push_back(tier.marks[index]);
    }
    return split;
}

} // namespace

std::vector<Tier> readEaf(const QByteArray &content)
{
    EafParts parts;
    QXmlStreamReader xml(content);
    while (!xml.atEnd()) {
        if (xml.readNext() == QXmlStreamReader::StartElement)
            parts.take(xml);
    }
    if (xml.hasError())
        throw Error(Tr::tr("Line %1: %2"), xml.lineNumber(), xml.errorString());
    parts.spreadUntimedSlots();

    std::vector<Tier> tiers;
    for (const EafParts::Annotation &annotation : parts.annotations) {
        const Tier &own = parts.tiers[annotation.tier];
        if (annotation.value.isEmpty())
            continue;
        const auto known = std::ranges::find(tiers, own.title(), &Tier::title);
        (known == tiers.end() ? tiers.emplace_back(own) : *known)
            .marks.push_back({parts.spanOf(annotation), 0, annotation.value});
    }
    const auto named = std::ranges::find_if(tiers, [&](const Tier &tier) {
        return tiers.size() == 1 ||
               QStringList{"labels", "label", "activity", "activities"}.contains(nameKey(tier.name));
    });
    if (!parts.isOurs && named != tiers.end())
        *named = {0, labelsTierName, {}, TierForm::Exclusive, named->marks};
    return tiers;
}

QByteArray writeEaf(const std::vector<Tier> &tiers, const Ontology &ontology, const VideoLink &video)
{
    const std::vector<Tier> split = asElanTiers(tiers);
    // Each edge has a slot of its own, so that moving one in ELAN moves no other.
    std::vector<std::pair<Micros, std::size_t>> edges;
    for (const Tier &tier : split) {
        for (const Mark &mark : tier.marks)
            edges.insert(edges.end(), {{mark.span.start, edges.size() + 1}, {mark.span.end, edges.size() + 2}});
    }
    std::ranges::sort(edges);

    EafWriter out;
    out.xml.setAutoFormatting(true);
    out.xml.writeStartDocument();
    out.open("ANNOTATION_DOCUMENT", {{"AUTHOR", QString()},
                                     {"DATE", QDateTime::currentDateTimeUtc().toString(Qt::ISODate)},
                                     {"FORMAT", "3.0"},
                                     {"VERSION", "3.0"},
                                     {"xmlns:xsi", "http://www.w3.org/2001/XMLSchema-instance"},
                                     {"xsi:noNamespaceSchemaLocation", "http://www.mpi.nl/tools/elan/EAFv3.0.xsd"}});
    out.open("HEADER", {{"MEDIA_FILE", QString()}, {"TIME_UNITS", "milliseconds"}});
    // ELAN can skip a video's beginning, but not delay it.
    if (!video.path.isEmpty() && video.alignment.offset <= 0)
        out.element("MEDIA_DESCRIPTOR", {{"MEDIA_URL", QUrl::fromLocalFile(video.path).toString(QUrl::FullyEncoded)},
                                         {"MIME_TYPE", "video/*"},
                                         {"TIME_ORIGIN", toText(-video.alignment.offset / 1000)}});
    out.element("PROPERTY", {{"NAME", "lastUsedAnnotationId"}}, toText(edges.size() / 2));
    out.xml.writeEndElement();
    out.open("TIME_ORDER");
    for (const auto &[time, slot] : edges)
        out.element("TIME_SLOT", {{"TIME_SLOT_ID", fill("ts%1", slot)}, {"TIME_VALUE", toText(time)}});
    out.xml.writeEndElement();

    std::set<QString> types;
    for (std::size_t number = 0; const Tier &tier : split) {
        out.open("TIER",
                 {{"TIER_ID", tier.name},
                  {"ANNOTATOR", tier.annotator},
                  {"LINGUISTIC_TYPE_REF", *types.insert(ownTypePrefix + Json(tier.form).get<QString>()).first}});
        for (const Mark &mark : tier.marks) {
            ++number;
            out.open("ANNOTATION");
            out.open("ALIGNABLE_ANNOTATION", {{"ANNOTATION_ID", fill("a%1", number)},
                                              {"TIME_SLOT_REF1", fill("ts%1", 2 * number - 1)},
                                              {"TIME_SLOT_REF2", fill("ts%1", 2 * number)}});
            out.element("ANNOTATION_VALUE", {}, mark.title(ontology));
            out.xml.writeEndElement();
            out.xml.writeEndElement();
        }
        out.xml.writeEndElement();
    }
    for (const QString &type : types)
        out.element("LINGUISTIC_TYPE",
                    {{"LINGUISTIC_TYPE_ID", type}, {"TIME_ALIGNABLE", "true"}, {"GRAPHIC_REFERENCES", "false"}});
    out.xml.writeEndDocument();
    return out.content;
}

} // namespace ks
