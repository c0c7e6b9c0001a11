package dev.handset.sim.rehearsal

import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.Dispatchers
import kotlinx.coroutines.NonCancellable
import kotlinx.coroutines.async
import kotlinx.coroutines.coroutineScope
import kotlinx.coroutines.currentCoroutineContext
import kotlinx.coroutines.withContext
import kotlin.coroutines.ContinuationInterceptor
import kotlin.time.Clock
import kotlin.time.Duration
import kotlin.time.Duration.Companion.milliseconds
import kotlin.time.Duration.Companion.nanoseconds
import kotlin.time.Duration.Companion.seconds
import kotlin.time.Instant

/** Time that stands still until it is told to pass. What is on its [dispatcher] runs only then, one thing at a time. */
class VirtualTime(start: Instant = Instant.fromEpochSeconds(Clock.System.now().epochSeconds)) {
    private val scheduler = VirtualDispatcher()
    private var hurried = 0

    val dispatcher: CoroutineDispatcher = scheduler
    val clock = object : Clock {
        override fun now() = start + scheduler.elapsedMillis.milliseconds
    }

    /** Runs all that falls due in [span], and goes on for as long as work that is in a [hurry] needs. */
    @Synchronized
    fun pass(span: Duration) {
        advance(span.coerceAtLeast(Duration.ZERO))
        var waited = Duration.ZERO
        while (hurried > 0) {
            // The scheduler does not tell when its next timer is due, so a long wait is crossed in growing steps.
            val step = (waited / 100).coerceIn(1.milliseconds, 1.seconds)
            advance(step)
            waited += step
        }
    }

    /** Runs [work] in this time, which passes for it, so that its waits cost nothing. It must await nothing real. */
    suspend fun <T> hurry(work: suspend () -> T): T {
        if (currentCoroutineContext()[ContinuationInterceptor] === dispatcher) return counted(work)
        return coroutineScope {
            val result = async(dispatcher) { counted(work) }
            // Cancelled work must run too, to unwind.
            withContext(NonCancellable + Dispatchers.IO) { pass(Duration.ZERO) }
            result.await()
        }
    }

    /** Only on the dispatcher, or another thread would let time pass for work that has not begun. */
    private suspend fun <T> counted(work: suspend () -> T): T {
        hurried++
        try {
            return work()
        } finally {
            hurried--
        }
    }

    /** The scheduler counts whole milliseconds, and less would not move it. */
    private fun advance(span: Duration) = scheduler.advance((span + 999_999.nanoseconds).inWholeMilliseconds)
}
