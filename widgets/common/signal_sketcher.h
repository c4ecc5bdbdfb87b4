#pragma once

#include "widgets/common/document.h"

#include <QCache>
#include <QPainter>

namespace ks {

/// Draws small plots of any of the study's recordings: the first stream's first sensor, or three subcarriers across
/// its band.
class SignalSketcher
{
public:
    explicit SignalSketcher(const Document &document) : m_document(document) {}

    /// Null if the study does not have it.
    const Recording *recording(Id id) const;
    /// The places one after another, on one scale.
    void paint(QPainter &painter, const QRect &rect, const std::vector<Place> &places) const;

private:
    const Document &m_document;
    mutable QCache<Id, SignalReader> m_readers{8};
};

} // namespace ks
