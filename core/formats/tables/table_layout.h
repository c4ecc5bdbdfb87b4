#pragma once

#include "core/formats/tables/table_preview.h"

namespace ks {

/// Which column holds what.
struct TableLayout
{
    /// What the user may have to say.
    enum class Matter : std::uint8_t { Columns, TimeUnit, AccelerationUnit, RotationUnit, Rate, Zone };

    struct Feed
    {
        Stream stream;
        std::vector<std::pair<std::size_t, double>> columnsAndScales; ///< For each channel.
    };

    QStringList roles; ///< By column, as in a profile.
    std::vector<Feed> feeds;
    std::optional<std::size_t> timeColumn;
    std::optional<std::size_t> labelColumn;
    QString timeUnit;
    std::map<Matter, QString> guesses;   ///< What was worked out from the values.
    std::map<Matter, QString> questions; ///< It can be imported once there are none.
    QStringList ignored;

    static TableLayout of(const TablePreview &preview, const ImportOptions &options);
};

/// "g", "m/s2" or "mg", if gravity shows in that unit in these three axes; otherwise nothing.
QString unitByGravity(const std::array<std::span<const double>, 3> &axes);

} // namespace ks
