#include "widgets/common/signal_sketcher.h"

#include "core/base/error.h"
#include "widgets/common/theme.h"

#include <QApplication>

namespace ks {

const Recording *SignalSketcher::recording(Id id) const
{
    const auto found = std::ranges::find(m_document.recordings(), id, &Recording::id);
    return found == m_document.recordings().end() ? nullptr : &*found;
}

void SignalSketcher::paint(QPainter &painter, const QRect &rect, const std::vector<Place> &places) const
try {
    // In microseconds from the first place's start, and the signal's own unit.
    std::array<QPolygonF, 3> traces;
    QRectF bounds;
    Micros elapsed = 0;
    for (const auto &[id, span] : places) {
        const Micros offset = std::exchange(elapsed, elapsed + span.length()) - span.start;
        const Recording *own = recording(id);
        if (own == nullptr)
            continue;
        if (!m_readers.contains(id))
            m_readers.insert(id, new SignalReader(m_document.study(), *own));
        const Samples samples = m_readers[id]->read(0, span);
        const bool isImu = own->streams.front().source.kind == StreamKind::Imu;
        if (isImu)
            bounds = {0, -standardGravity / 2, 1, standardGravity};
        for (std::size_t sample = 0; sample < samples.size(); ++sample) {
            for (int trace = 0; trace < 3; ++trace)
                traces.at(trace) << QPointF(double(samples.times[sample] + offset),
                                            samples.row(sample)[isImu ? trace : samples.width * (trace + 1) / 4]);
        }
    }
    for (const QPolygonF &trace : traces)
        bounds |= trace.boundingRect();
    QTransform toPixels = QTransform::fromTranslate(rect.left(), rect.top());
    toPixels.scale(rect.width() / double(elapsed), -rect.height() / std::max(bounds.height(), 1e-6))
        .translate(0, -bounds.bottom());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int trace = 0; trace < 3; ++trace) {
        painter.setPen(QPen(axisColour(trace, QApplication::palette()), 0));
        painter.drawPolyline(toPixels.map(traces.at(trace)));
    }
    painter.restore();
} catch (const Error &) {
    painter.drawText(rect, Qt::AlignCenter, Tr::tr("damaged signal"));
}

} // namespace ks
