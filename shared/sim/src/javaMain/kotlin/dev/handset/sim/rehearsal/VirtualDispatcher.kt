package dev.handset.sim.rehearsal

import kotlinx.coroutines.CancellableContinuation
import kotlinx.coroutines.CoroutineDispatcher
import kotlinx.coroutines.Delay
import kotlinx.coroutines.DisposableHandle
import kotlinx.coroutines.ExperimentalCoroutinesApi
import kotlinx.coroutines.InternalCoroutinesApi
import java.util.TreeMap
import kotlin.concurrent.Volatile
import kotlin.coroutines.CoroutineContext

/**
 * Runs work only while it is told to [advance], in the order in which it falls due. The one of kotlinx-coroutines-test
 * would do, but an app that ships that library has its main dispatcher replaced by a test's.
 */
@OptIn(InternalCoroutinesApi::class, ExperimentalCoroutinesApi::class)
internal class VirtualDispatcher :
    CoroutineDispatcher(),
    Delay {
    private class Due(val millis: Long, val order: Long) : Comparable<Due> {
        override fun compareTo(other: Due) =
            if (millis == other.millis) order.compareTo(other.order) else millis.compareTo(other.millis)
    }

    private val waiting = TreeMap<Due, Runnable>()
    private var count = 0L

    @Volatile
    var elapsedMillis = 0L
        private set

    override fun dispatch(context: CoroutineContext, block: Runnable) {
        schedule(0, block)
    }

    override fun scheduleResumeAfterDelay(timeMillis: Long, continuation: CancellableContinuation<Unit>) {
        val timer = schedule(timeMillis) { with(continuation) { resumeUndispatched(Unit) } }
        continuation.invokeOnCancellation { timer.dispose() }
    }

    override fun invokeOnTimeout(timeMillis: Long, block: Runnable, context: CoroutineContext) =
        schedule(timeMillis, block)

    fun advance(millis: Long) {
        val end = after(millis)
        while (true) (takeDue(end) ?: return).run()
    }

    private fun takeDue(end: Long): Runnable? = synchronized(waiting) {
        val next = waiting.firstEntry()?.takeIf { it.key.millis <= end }
        elapsedMillis = maxOf(elapsedMillis, next?.key?.millis ?: end)
        next?.let { waiting.remove(it.key) }
    }

    private fun schedule(millis: Long, block: Runnable): DisposableHandle {
        val due = synchronized(waiting) { Due(after(millis), count++).also { waiting[it] = block } }
        return DisposableHandle { synchronized(waiting) { waiting.remove(due) } }
    }

    private fun after(millis: Long) = elapsedMillis + millis.coerceAtMost(Long.MAX_VALUE - elapsedMillis)
}
