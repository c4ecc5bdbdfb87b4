#include "widgets/common/theme.h"

#include "core/base/files.h"
#include "core/base/text.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QProxyStyle>
#include <QStyleOption>
#include <QSvgRenderer>
#include <QTableView>

namespace ks {
namespace {

class InkIconEngine : public QIconEngine
{
public:
    explicit InkIconEngine(QByteArray svg) : m_svg(std::move(svg)) {}

    void paint(QPainter *painter, const QRect &rect, QIcon::Mode mode, QIcon::State /*state*/) override
    {
        const auto group = mode == QIcon::Disabled ? QPalette::Disabled : QPalette::Active;
        const QByteArray ink = QApplication::palette().color(group, QPalette::Text).name().toLatin1();
        QSvgRenderer(QByteArray(m_svg).replace("currentColor", ink)).render(painter, rect);
    }

    QPixmap pixmap(const QSize &size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap result(size);
        result.fill(Qt::transparent);
        QPainter painter(&result);
        paint(&painter, result.rect(), mode, state);
        return result;
    }

    QIconEngine *clone() const override { return new InkIconEngine(m_svg); }

private:
    QByteArray m_svg;
};

/// Fusion, with room between a table's columns, and with check boxes that show on a dark ground too.
class Style : public QProxyStyle
{
public:
    Style() : QProxyStyle("Fusion") {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override
    {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
        if (element != PE_IndicatorCheckBox)
            return;
        painter->save();
        painter->setPen(option->state.testFlag(State_HasFocus)
                            ? option->palette.color(QPalette::Highlight)
                            : mix(quietInk(option->palette), hairline(option->palette), 0.3));
        painter->setBrush(Qt::NoBrush);
        painter->drawRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5));
        painter->restore();
    }

    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &size,
                           const QWidget *widget) const override
    {
        const bool isCell = type == CT_ItemViewItem && qobject_cast<const QTableView *>(widget) != nullptr;
        return QProxyStyle::sizeFromContents(type, option, size, widget) + QSize(isCell ? 10 : 0, 0);
    }
};

QPalette themePalette(bool dark)
{
    const QColor window(dark ? 0x24272d : 0xf2f3f5);
    const QColor base(dark ? 0x191b20 : 0xffffff);
    const QColor ink(dark ? 0xe4e6ea : 0x1d2129);
    const QColor accent(dark ? 0x5aa2f0 : 0x1f66c1);
    QPalette palette(dark ? QColor(0x32363e) : QColor(0xfafafb), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, ink);
        palette.setColor(QPalette::Disabled, role, mix(ink, window, 0.6));
    }
    palette.setColor(QPalette::Base, base);
    palette.setColor(QPalette::AlternateBase, mix(base, window, 0.6));
    palette.setColor(QPalette::ToolTipBase, base);
    palette.setColor(QPalette::PlaceholderText, mix(ink, base, 0.38));
    palette.setColor(QPalette::Mid, mix(window, ink, 0.13));
    palette.setColor(QPalette::Highlight, accent);
    palette.setColor(QPalette::HighlightedText, inkOn(accent));
    palette.setColor(QPalette::Link, accent);
    return palette;
}

} // namespace

void applyTheme(bool dark)
{
    const QPalette palette = themePalette(dark);
    qApp->setStyleSheet({});
    QApplication::setStyle(new Style);
    QApplication::setPalette(palette);
    QFont font = QApplication::font();
    font.setFamilies({"Inter", font.family()});
    QApplication::setFont(font);
    qApp->setStyleSheet(fill(QString::fromUtf8(readFile(":/theme.qss")),
                             mix(palette.color(QPalette::Base), palette.color(QPalette::Highlight), 0.18).name(),
                             quietInk(palette).name()));
}

bool isDark(const QPalette &palette)
{
    return palette.color(QPalette::Base).lightnessF() < 0.5F;
}

QColor quietInk(const QPalette &palette)
{
    return palette.color(QPalette::PlaceholderText);
}

QColor hairline(const QPalette &palette)
{
    return palette.color(QPalette::Mid);
}

QColor alertInk(const QPalette &palette)
{
    return QColor::fromRgb(isDark(palette) ? 0xff8f7a : 0xb3261e);
}

QColor axisColour(int axis, const QPalette &palette)
{
    static constexpr std::array<QRgb, 3> onLight{0xd55e00, 0x009e73, 0x1f5fbf};
    static constexpr std::array<QRgb, 3> onDark{0xff9147, 0x35c99a, 0x6aa9ff};
    return (isDark(palette) ? onDark : onLight).at(axis);
}

QColor inkOn(const QColor &background)
{
    return qGray(background.rgb()) > 135 ? QColor(0x14171c) : QColor(Qt::white);
}

QFont scaledFont(QFont font, double scale, QFont::Weight weight)
{
    font.setPointSizeF(font.pointSizeF() * scale);
    font.setWeight(weight);
    return font;
}

QIcon themedIcon(const QString &name)
{
    return QIcon(new InkIconEngine(readFile(fill(":/icons/%1.svg", name))));
}

} // namespace ks
