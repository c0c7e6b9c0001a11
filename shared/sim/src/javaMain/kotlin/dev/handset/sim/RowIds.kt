package dev.handset.sim

/** The ids of one of the phone's lists. A row that has none counts on from the highest, so that files need none. */
internal class RowIds<T>(
    private val phone: SimPhone,
    private val list: String,
    private val idOf: (T) -> Int?,
    private val withId: (T, Int) -> T,
) {
    private val lastGone get() = phone.ui.lastIds[list] ?: 0

    fun of(rows: List<T>): List<Int> {
        var last = maxOf(lastGone, rows.maxOfOrNull { idOf(it) ?: 0 } ?: 0)
        return rows.map { idOf(it) ?: ++last }
    }

    /** With their ids written down, since some are about to go, and no id may pass to another row. */
    fun pinned(rows: List<T>): List<T> = rows.zip(of(rows), withId)

    /** Call it once the [pinned] rows are stored. */
    fun retire(pinned: List<T>) {
        val last = maxOf(lastGone, pinned.maxOfOrNull { idOf(it) ?: 0 } ?: 0)
        phone.changeUi { copy(lastIds = lastIds + (list to last)) }
    }
}
