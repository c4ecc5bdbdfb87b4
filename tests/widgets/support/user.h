#pragma once

#include "tests/support/fixtures.h"
#include "widgets/timeline/timeline.h"
#include "widgets/window/main_window.h"

#include <QDialog>

namespace ks::test {

/// Works a real window with mouse and keys, starting from empty settings. A step that cannot be done throws.
class User
{
public:
    enum Row : std::uint8_t { Labels, Predictions, Captions, FirstSignal };

    explicit User(const QString &study = {});

    MainWindow &window() { return *m_window; }
    Document &document() { return *m_window->document(); }
    Timeline &timeline() { return find<Timeline>(); }
    const Segments &labels() { return document().current().labels; }

    template <class Widget>
    static Widget &find(const QWidget &within, const QString &name = {})
    {
        for (Widget *widget : within.findChildren<Widget *>(name)) {
            if (widget->isVisible())
                return *widget;
        }
        throw std::runtime_error(fill("No visible widget \"%1\"", name).toStdString());
    }

    template <class Widget>
    Widget &find(const QString &name = {})
    {
        return find<Widget>(*m_window, name);
    }

    /// Sends the key to whatever has the focus.
    void press(const QKeySequence &key);
    void choose(Command command);
    /// Brings a panel to the front of its dock's tabs.
    void raise(const QString &dock);
    /// Picks an entry of the menu that is open.
    void pick(const QString &entry);
    /// Replaces the text of a line, in the open dialog if there is one.
    void type(const QString &line, const QString &text);
    void acceptDialog();
    /// Answers the file dialog that is open or about to be, and waits for the jobs.
    void saveAs(const QString &path);
    void drop(const QStringList &paths);

    QPoint pointAt(int row, double seconds);
    void click(int row, double seconds);
    void drag(int row, double from, double to);
    void turnWheel(int row, double seconds, int notches);

    void awaitJobs();
    /// The text of the message bar, or nothing while it is hidden.
    QString message();
    /// What a row of the timeline shows now.
    QImage look(int row);

private:
    std::unique_ptr<MainWindow> m_window;
};

} // namespace ks::test
