package dev.handset.storage

import app.cash.sqldelight.Query
import dev.handset.activity.UNDO_PERIOD
import dev.handset.capability.ActivityLine
import dev.handset.capability.ActivityStore
import dev.handset.storage.db.Activity
import dev.handset.storage.db.ActivityQueries

/** A conversation's lines go with it. Those of fixed steps, which have none, go once they cannot be undone. */
class SqlActivityStore(private val storage: Storage) : ActivityStore {
    override fun add(lines: List<ActivityLine>) = storage.write {
        lines.find { it.errand.conversation == null }
            ?.let { activityQueries.removeLooseBefore((it.at - UNDO_PERIOD).toEpochMilliseconds()) }
        lines.map { line ->
            val at = line.at.toEpochMilliseconds()
            activityQueries.add(line.errand.id, line.errand.conversation, at, line.thing, toStored(line))
            line.copy(id = activityQueries.lastId().executeAsOne())
        }
    }

    override fun update(id: Long, change: (ActivityLine) -> ActivityLine) = storage.write {
        val old = activityQueries.byId(id).executeAsOneOrNull()?.let(::lineOf)
        old?.let(change)?.also { activityQueries.replace(it.thing, toStored(it), id) }
    }

    override fun remove(id: Long) {
        storage.write { activityQueries.remove(id) }
    }

    override fun find(id: Long) = lines { byId(id) }.singleOrNull()

    override fun last(count: Int) = lines { latest(count.toLong()) }.asReversed()

    override fun ofErrand(id: String) = lines { ofErrand(id) }

    override fun ofConversation(id: String) = lines { ofSession(id) }

    override fun ofThing(kind: String, key: String) = lines { ofThing(thingOf(kind, key)) }

    private fun lines(query: ActivityQueries.() -> Query<Activity>) =
        storage.read { activityQueries.query().executeAsList().mapNotNull(::lineOf) }
}

private fun lineOf(row: Activity) = decodeOrNull<ActivityLine>(row.json)?.copy(id = row.id)

private val ActivityLine.thing get() = change?.let { thingOf(it.kind, it.key) }

private fun thingOf(kind: String, key: String) = "$kind $key".wellFormed()
