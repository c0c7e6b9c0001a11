package dev.handset.android.triggers

import android.app.job.JobInfo
import android.app.job.JobParameters
import android.app.job.JobScheduler
import android.app.job.JobService
import android.content.ComponentName
import android.content.Context
import android.provider.Settings
import dev.handset.android.app.host
import dev.handset.android.device.service

/** Runs when location is switched on or off. Android's broadcast of that would reach only an app that is running. */
class LocationSwitchJob : JobService() {
    override fun onStartJob(parameters: JobParameters?): Boolean {
        host.withHandset {
            try {
                watchAreasAnew()
            } finally {
                // It runs once for each request, and a new request ends this run.
                if (wantedPlaces().isEmpty) jobFinished(parameters, false) else request(context)
            }
        }
        return true
    }

    override fun onStopJob(parameters: JobParameters?) = false

    internal companion object {
        /** Clear of those of [FollowedStore]. */
        const val ID = 100

        /** A run that is under way counts as waiting, and is left to end. */
        fun keepWaiting(context: Context, isWanted: Boolean) {
            val jobs = context.service<JobScheduler>()
            if (!isWanted) return jobs.cancel(ID)
            if (jobs.getPendingJob(ID) == null) request(context)
        }

        private fun request(context: Context) {
            val setting = JobInfo.TriggerContentUri(Settings.Secure.getUriFor("location_mode"), 0)
            val job = JobInfo.Builder(ID, ComponentName(context, LocationSwitchJob::class.java))
                .addTriggerContentUri(setting)
                .setTriggerContentMaxDelay(10_000)
            context.service<JobScheduler>().schedule(job.build())
        }
    }
}
