#include "tests/widgets/support/user.h"

#include <QFileDialog>
#include <QtWidgets>

namespace ks::test {
namespace {

void require(bool condition, const QString &what)
{
    if (!condition)
        throw std::runtime_error(what.toStdString());
}

void settle()
{
    QTest::qWait(5);
    QCoreApplication::processEvents();
}

} // namespace

User::User(const QString &study)
{
    QSettings().clear();
    m_window = std::make_unique<MainWindow>();
    m_window->resize(1400, 850);
    m_window->show();
    require(QTest::qWaitForWindowActive(m_window.get()), "The window did not open");
    if (!study.isEmpty())
        m_window->openPaths({study});
    settle();
}

void User::press(const QKeySequence &key)
{
    if (QApplication::activeModalWidget() == nullptr) {
        m_window->activateWindow();
        settle();
    }
    QTest::keySequence(QApplication::focusWidget() != nullptr ? QApplication::focusWidget() : m_window.get(), key);
    settle();
}

void User::choose(Command command)
{
    QAction *action = m_window->commands()[command];
    require(action->isEnabled(), action->text() + " is disabled");
    action->trigger();
    settle();
}

void User::raise(const QString &dock)
{
    m_window->findChild<QDockWidget *>(dock)->raise();
    settle();
}

void User::pick(const QString &entry)
{
    auto &menu = find<QMenu>();
    const QList<QAction *> actions = menu.actions();
    const auto found =
        std::ranges::find(actions, entry, [](const QAction *action) { return action->text().trimmed(); });
    require(found != actions.end(), "No menu entry " + entry);
    menu.setActiveAction(*found);
    QTest::keyClick(&menu, Qt::Key_Return);
    settle();
}

void User::type(const QString &line, const QString &text)
{
    auto &field = find<QLineEdit>(
        QApplication::activeModalWidget() != nullptr ? *QApplication::activeModalWidget() : *m_window, line);
    field.setFocus();
    field.selectAll();
    QTest::keyClicks(&field, text);
}

void User::acceptDialog()
{
    const auto buttons = find<QDialogButtonBox>(find<QDialog>()).buttons();
    QTest::mouseClick(buttons.constFirst(), Qt::LeftButton);
    settle();
}

void User::saveAs(const QString &path)
{
    auto &dialog = find<QFileDialog>();
    find<QLineEdit>(dialog, "fileNameEdit").setText(path);
    static_cast<QDialog &>(dialog).accept();
    settle();
    awaitJobs();
}

void User::drop(const QStringList &paths)
{
    QList<QUrl> urls;
    std::ranges::transform(paths, std::back_inserter(urls), &QUrl::fromLocalFile);
    QMimeData data;
    data.setUrls(urls);
    const QPoint centre = m_window->rect().center();
    QDragEnterEvent enter(centre, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &enter);
    QDropEvent release(centre, Qt::CopyAction | Qt::MoveAction, &data, Qt::LeftButton, {});
    QCoreApplication::sendEvent(m_window->windowHandle(), &release);
    require(release.isAccepted() && release.dropAction() == Qt::CopyAction, "The drop was not taken as a copy");
    settle();
}

QPoint User::pointAt(int row, double seconds)
{
    const TimeScale scale = timeline().rows().at(row);
    return {int(std::lround(scale.xOf(fromSeconds(seconds)))), scale.rect.center().y()};
}

void User::click(int row, double seconds)
{
    drag(row, seconds, seconds);
}

void User::drag(int row, double from, double to)
{
    QWidget *canvas = timeline().canvas();
    const QPoint end = pointAt(row, to);
    QTest::mousePress(canvas, Qt::LeftButton, {}, pointAt(row, from));
    QTest::mouseMove(canvas, end);
    QTest::mouseRelease(canvas, Qt::LeftButton, {}, end);
    settle();
}

void User::turnWheel(int row, double seconds, int notches)
{
    QWidget *canvas = timeline().canvas();
    const QPointF place = pointAt(row, seconds);
    QWheelEvent event(place, canvas->mapToGlobal(place), {}, {0, notches * QWheelEvent::DefaultDeltasPerStep}, {}, {},
                      Qt::NoScrollPhase, false);
    QCoreApplication::sendEvent(canvas, &event);
    settle();
}

void User::awaitJobs()
{
    require(QTest::qWaitFor([this] { return document().jobs().isIdle(); }, patience), "The jobs did not end");
    settle();
}

QString User::message()
{
    const auto *label = m_window->findChild<QLabel *>("message");
    return label->isVisible() ? label->text() : QString();
}

QImage User::look(int row)
{
    settle();
    return timeline().canvas()->grab(timeline().rows().at(row).rect).toImage();
}

} // namespace ks::test
