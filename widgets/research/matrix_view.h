#pragma once

#include <QTableView>

namespace ks {

/// A table of small square cells under upright headings, with its axes named in the corner.
class MatrixView : public QTableView
{
public:
    explicit MatrixView(QAbstractItemModel *model);

protected:
    void updateGeometries() override;

private:
    QWidget *m_corner = nullptr;
};

} // namespace ks
