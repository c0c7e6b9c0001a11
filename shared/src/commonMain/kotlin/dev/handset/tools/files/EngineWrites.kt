package dev.handset.tools.files

import dev.handset.capability.Call
import dev.handset.capability.EngineChanges
import dev.handset.capability.Meaning
import dev.handset.capability.ThingChange
import dev.handset.capability.ToolFailure
import dev.handset.capability.engineTool
import dev.handset.device.PermissionMissing
import dev.handset.device.PhoneClock
import dev.handset.device.SHARED_STORAGE
import dev.handset.device.StoragePort
import dev.handset.schema.textAt
import dev.handset.words.Words
import okio.IOException
import kotlin.time.Instant

/** What the engine's `write` and `edit` did in shared storage, where [TrashKeeper] has kept what they replaced. */
internal class EngineWrites(storage: StoragePort, clock: PhoneClock) : EngineChanges {
    private val files = Files(storage, clock)

    override suspend fun madeBy(call: Call, since: Instant): List<Pair<Words, ThingChange>>? {
        val facts = engineTool(call.tool)?.takeIf { it.writesFiles }?.facts ?: return null
        if (facts.argumentsThatMean(Meaning.Command).isNotEmpty()) return null
        val given = facts.argumentsThatMean(Meaning.Path).firstNotNullOfOrNull { call.args.textAt(it) } ?: return null
        return try {
            movesOf(given, since)
        } catch (failure: Exception) {
            // The receipt then has the call's own words, and no way back.
            when (failure) {
                is ToolFailure, is IOException, is PermissionMissing -> null
                else -> throw failure
            }
        }
    }

    private suspend fun movesOf(given: String, since: Instant): List<Pair<Words, ThingChange>>? {
        val disk = files.disk()
        val path = disk.paths.existingFile(given).path.takeIf { it.isWithin(SHARED_STORAGE) } ?: return null
        val replaced = files.trashItems(disk, within = path)
            .find { it.at.toEpochMilliseconds() >= since.toEpochMilliseconds() }
        val ways = listOfNotNull(replaced?.let { FileWay(path, it.content.path) }, FileWay(from = null, path))
        return ways.map { files.moves.lineOf(it, disk.fingerprintOf(it.to)) }
    }
}
