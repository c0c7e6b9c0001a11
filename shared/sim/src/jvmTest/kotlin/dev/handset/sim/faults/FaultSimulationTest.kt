package dev.handset.sim.faults

import dev.handset.storage.SqlStores
import dev.handset.storage.openStorage
import okio.FileSystem
import okio.Path.Companion.toOkioPath
import org.junit.jupiter.api.io.TempDir
import java.io.File
import kotlin.test.Test
import kotlin.test.assertEquals
import kotlin.test.assertTrue
import kotlin.test.fail
import kotlin.time.Clock

/** `npm run soak -- --seeds N --from SEED` runs other seeds. */
class FaultSimulationTest {
    @TempDir
    lateinit var folder: File

    private fun <T> withWorlds(seeds: IntRange, bug: Bug? = null, use: (Sequence<Pair<Int, World>>) -> T): T {
        val home = folder.toOkioPath()
        val stores = SqlStores(FileSystem.SYSTEM, home, Clock.System) { openStorage(home / "db", isScratch = true) }
        return stores.use { use(seeds.asSequence().map { it to World(it, bug, home, stores).apply { run() } }) }
    }

    @Test
    fun everyCheckHoldsForEverySeed() {
        val from = System.getenv("HANDSET_FAULT_FROM")?.toInt() ?: 0
        val count = System.getenv("HANDSET_FAULT_SEEDS")?.toInt() ?: 50
        val faults = mutableSetOf<String>()
        var effects = 0
        var undone = 0
        withWorlds(from..<from + count) { worlds ->
            for ((seed, world) in worlds) {
                if (world.failures.isNotEmpty()) {
                    fail("Seed $seed failed: ${world.failures}. Repeat it with --seeds 1 --from $seed.\n${world.trace}")
                }
                faults += world.faults
                effects += world.acted.size
                undone += world.undone.size
            }
        }
        println("$count seeds had $effects effects, $undone of them undone, under these faults: $faults.")
        if (count >= 50) assertTrue(faults.size == 9 && effects > count && undone > 5)
    }

    @Test
    fun eachCheckCatchesAPlantedBug() {
        assertEquals(Check.entries, Bug.entries.map { it.caughtBy }.distinct())
        val missed = Bug.entries.filterNot { bug ->
            withWorlds(0..<500, bug) { worlds -> worlds.any { (_, world) -> bug.caughtBy in world.failures } }
        }
        assertEquals(emptyList(), missed)
    }
}
