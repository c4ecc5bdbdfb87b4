#include "core/report/colours.h"

#include <QPainter>

namespace ks {
namespace {

/// Okabe and Ito's colour-blind-safe set, then three darker hues.
constexpr std::array<QRgb, 10> hues{0xe69f00, 0x0072b2, 0x009e73, 0xcc79a7, 0xd55e00,
                                    0x56b4e9, 0xd9cb2a, 0x8a4fa8, 0x8a5a2b, 0x5d7a1e};

/// Indexed by Posture. Sedentary lies between lying and sitting, and Upright between standing and walking.
constexpr std::array<QRgb, 8> postureHues{0, 0x8a4fa8, 0x56b4e9, 0x009e73, 0xd55e00, 0xcc79a7, 0x4558c8, 0xd9cb2a};

/// Returns 0, 1, -1, 1/2, -1/2, 1/4, -1/4, 3/4, ..., so that the first activities of a hue differ most.
double computeShadePosition(std::size_t index)
{
    if (index < 3)
        return std::array{0.0, 1.0, -1.0}.at(index);
    double position = 0;
    double weight = 0.5;
    for (std::size_t bits = (index - 1) / 2; bits > 0; bits /= 2, weight /= 2)
        position += double(bits % 2) * weight;
    return index % 2 == 1 ? position : -position;
}

/// `position` runs from -1, the lightest, to 1, the darkest.
QColor shade(const QColor &hue, double position)
{
    return position < 0 ? mix(hue, Qt::white, -0.6 * position) : mix(hue, Qt::black, 0.33 * position);
}

} // namespace

QColor mix(const QColor &from, const QColor &to, double share)
{
    const auto between = [share](int a, int b) { return int(std::lround(std::lerp(a, b, share))); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

ActivityColours::ActivityColours(const Ontology &ontology, const std::map<Id, Posture> &postures)
{
    // Leaves get the most distinct shades, and groups the next.
    std::vector<Activity> activities = ontology.inTreeOrder();
    std::ranges::stable_partition(activities,
                                  [&](const Activity &activity) { return ontology.children(activity.id).empty(); });
    std::map<Posture, std::size_t> shadeCounts;
    std::vector<QRgb> freeHues(hues.begin(), hues.end());
    for (const Activity &activity : activities) {
        if (const Posture posture = postures.at(activity.id); posture != Posture::Unknown) {
            const QRgb hue = postureHues.at(std::size_t(posture));
            const std::size_t index = shadeCounts[posture]++;
            const double position = computeShadePosition(index);
            const QColor color = shade(QColor(hue), position > 0 ? 1.5 * position : position);
            // A group that shares its hue is desaturated.
            const bool isGroup = !ontology.children(activity.id).empty();
            m_colours[activity.id] = isGroup && index > 0 ? mix(color, Qt::gray, 0.4) : color;
            std::erase(freeHues, hue);
        }
    }

    // The other activities first take the hues that differ from every posture's by over 20 degrees.
    std::ranges::stable_partition(freeHues, [&](QRgb hue) {
        return std::ranges::all_of(shadeCounts, [hue](const auto &entry) {
            return std::abs(QColor(hue).hue() - QColor(postureHues.at(std::size_t(entry.first))).hue()) > 20;
        });
    });
    for (std::size_t rank = 0; const Id top : ontology.children(0)) {
        const QColor hue(freeHues.at(rank % freeHues.size()));
        const std::size_t previousCount = m_colours.size();
        m_colours.try_emplace(top, hue);
        std::vector<Id> leaves;
        for (const Activity &below : ontology.inTreeOrder(top)) {
            if (m_colours.try_emplace(below.id, hue).second && ontology.children(below.id).empty())
                leaves.push_back(below.id);
        }
        const auto count = double(leaves.size());
        for (double index = 0; const Id leaf : leaves)
            m_colours[leaf] = shade(hue, (2 * index++ + 1 - count) / std::max(count - 1, 2.0));
        rank += m_colours.size() > previousCount ? 1 : 0;
    }
}

QColor ActivityColours::of(Id activity) const
{
    const auto found = m_colours.find(activity);
    return found == m_colours.end() ? QColor(0x9aa0a8) : found->second;
}

QIcon ActivityColours::swatch(Id activity) const
{
    QPixmap pixmap(32, 32);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(of(activity));
    painter.drawRoundedRect(4, 4, 24, 24, 6, 6);
    painter.end();
    QIcon icon(pixmap);
    icon.addPixmap(pixmap, QIcon::Selected);
    return icon;
}

} // namespace ks
