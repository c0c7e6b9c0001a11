package dev.handset.sim.rehearsal.preview

import dev.handset.core.RuleRehearser
import dev.handset.device.Device
import dev.handset.rules.preview.PreviewRequest
import dev.handset.rules.preview.RulePreview
import dev.handset.schema.deleteTree
import dev.handset.session.Settings
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.job
import kotlinx.coroutines.sync.Mutex
import kotlinx.coroutines.sync.withLock
import okio.Path

/** Rehearses one rule at a time, in a folder of [home] that lasts only as long. */
class CopyRehearser(home: Path) : RuleRehearser {
    private val folder = home / "rehearsal"
    private val turn = Mutex()

    override suspend fun preview(request: PreviewRequest, phone: Device, settings: Settings): RulePreview =
        turn.withLock {
            // A crash may have left one.
            deleteTree(folder)
            try {
                Previewing(request, phone, settings, folder, currentCoroutineContext().job).preview()
            } finally {
                deleteTree(folder)
            }
        }
}
