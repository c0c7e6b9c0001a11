package dev.handset.android.triggers

import android.app.job.JobInfo
import android.app.job.JobParameters
import android.app.job.JobScheduler
import android.app.job.JobService
import android.content.ComponentName
import android.content.Context
import android.net.Uri
import android.provider.CalendarContract
import android.provider.CallLog
import dev.handset.android.app.Handset
import dev.handset.android.app.host
import dev.handset.android.device.holds
import dev.handset.android.device.service
import dev.handset.device.Permission
import dev.handset.device.Signal
import dev.handset.rules.triggers.CalendarTrigger
import dev.handset.rules.triggers.CallTrigger
import dev.handset.rules.triggers.Trigger
import kotlinx.coroutines.launch

/** One of Android's stores that a trigger follows. A job waits for it to change, also while the process is dead. */
internal enum class FollowedStore(val jobId: Int, val uri: Uri, val permission: Permission) {
    Calendar(1, CalendarContract.CONTENT_URI, Permission.Calendar),

    /** For an entry that is written late, or for a call that ends while another goes on, of which no broadcast tells. */
    Calls(2, CallLog.Calls.CONTENT_URI, Permission.CallLog),
}

internal fun Context.storesFollowedBy(triggers: List<Trigger>): Set<FollowedStore> = setOfNotNull(
    FollowedStore.Calendar.takeIf { triggers.any { it is CalendarTrigger } },
    FollowedStore.Calls.takeIf { triggers.any { it is CallTrigger } },
).filterTo(mutableSetOf()) { holds(it.permission) }

/** The calendar may have changed while no job waited, as before a boot or a grant, so it is looked at. */
internal suspend fun Handset.follow(stores: Set<FollowedStore>) {
    val jobs = context.service<JobScheduler>()
    for (store in FollowedStore.entries) {
        when {
            store !in stores -> jobs.cancel(store.jobId)
            // Scheduling it again would stop the run that may have started this process.
            jobs.getPendingJob(store.jobId) == null -> context.awaitChangeOf(store)
        }
    }
    if (FollowedStore.Calendar in stores) report(FollowedStore.Calendar)
}

private suspend fun Handset.report(store: FollowedStore) {
    when (store) {
        FollowedStore.Calendar -> core.hear(Signal.CalendarChanged)
        FollowedStore.Calls -> reportLoggedCalls()
    }
}

private fun Context.awaitChangeOf(store: FollowedStore) {
    val job = JobInfo.Builder(store.jobId, ComponentName(this, StoreChangeJob::class.java))
        .addTriggerContentUri(
            JobInfo.TriggerContentUri(store.uri, JobInfo.TriggerContentUri.FLAG_NOTIFY_FOR_DESCENDANTS),
        )
        // A sync makes many changes in a row.
        .setTriggerContentUpdateDelay(1_000)
        .setTriggerContentMaxDelay(10_000)
    service<JobScheduler>().schedule(job.build())
}

class StoreChangeJob : JobService() {
    override fun onStartJob(params: JobParameters): Boolean {
        val store = FollowedStore.entries.find { it.jobId == params.jobId } ?: return false
        val work = host.withHandset {
            report(store)
            core.automations.awaitRuns()
        }
        host.scope.launch {
            work.join()
            // Such a job runs once. Scheduling it again ends this run, and keeps the changes that came meanwhile.
            if (service<JobScheduler>().getPendingJob(store.jobId) != null) awaitChangeOf(store)
        }
        return true
    }

    /** Android then waits for the next change. */
    override fun onStopJob(params: JobParameters) = true
}
