package dev.handset.desktop.cli

/** Rows with their columns lined up. */
fun table(rows: List<List<String>>): String {
    val widths = rows.first().indices.map { column -> rows.maxOf { it[column].length } }
    return rows.joinToString("\n") { row -> row.zip(widths, String::padEnd).joinToString("  ").trimEnd() }
}
