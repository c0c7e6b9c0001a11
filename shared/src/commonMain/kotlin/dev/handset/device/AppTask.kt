package dev.handset.device

/** One of Android's root tasks. [apps] are those that began it and the one on top, which is the last. */
internal data class AppTask(val id: Int, val display: Int, val apps: List<String>, val isVisible: Boolean)

/** Of all displays, the top one of each first. Null if Android does not say. It throws if Shizuku has stopped. */
internal suspend fun ShizukuPort.appTasks(): List<AppTask>? {
    val (exitCode, listing) = run(listOf("cmd", "activity", "stack", "list"))
    // The main display always has one, so none means a form that is not understood.
    return if (exitCode == 0) tasksIn(listing).ifEmpty { null } else null
}

/** It lands on top. Whether it did is for [appTasks] to tell, since a maker's Android may refuse in silence. */
internal suspend fun ShizukuPort.move(task: AppTask, display: Int) {
    run(listOf("cmd", "activity", "display", "move-stack", "${task.id}", "$display"))
}

internal fun tasksIn(listing: String): List<AppTask> = listing.split("RootTask id=").drop(1).mapNotNull { part ->
    val (id, display) = HEAD.find(part)?.destructured ?: return@mapNotNull null
    val apps = (BEGUN_BY.findAll(part) + ON_TOP.findAll(part)).map { it.groupValues[1] }.distinct().toList()
    AppTask(id.toInt(), display.toInt(), apps, isVisible = " visible=true" in part)
}

private val HEAD = Regex("^([0-9]{1,9}) .*?displayId=([0-9]{1,9})")
private val BEGUN_BY = Regex("taskId=[0-9]+: ([A-Za-z0-9_.]+)/")
private val ON_TOP = Regex("""topActivity=ComponentInfo\{([A-Za-z0-9_.]+)/""")
