"""Prints scores as Markdown tables."""

Row = dict[str, float]


def format_cell(value: float | None, decimals: int) -> str:
    return "" if value is None else str(value) if isinstance(value, int) else f"{value:.{decimals}f}"


def print_table(title: str, rows: dict[str, Row], decimals: int = 1) -> None:
    """The columns are the union of the rows' keys. Empty rows are left out, and so is a table without rows."""
    columns = list(dict.fromkeys(key for row in rows.values() for key in row))
    if not columns:
        return
    lines = [["", *columns]]
    lines += [[name, *(format_cell(row.get(key), decimals) for key in columns)] for name, row in rows.items() if row]
    widths = [max(map(len, cells)) for cells in zip(*lines, strict=True)]
    lines.insert(1, ["-" * width for width in widths])
    print(f"\n{title}\n")
    for cells in lines:
        print("|", " | ".join(cell.ljust(width) for cell, width in zip(cells, widths, strict=True)), "|", flush=True)


def transpose_table(columns: dict[str, Row]) -> dict[str, Row]:
    names = dict.fromkeys(name for column in columns.values() for name in column)
    return {name: {title: column[name] for title, column in columns.items() if name in column} for name in names}
