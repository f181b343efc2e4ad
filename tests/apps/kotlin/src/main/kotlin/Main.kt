import kotlinx.coroutines.*
import kotlinx.coroutines.channels.*
import kotlinx.coroutines.flow.*
import kotlinx.coroutines.sync.*

data class Reading(val sensor: Int, val value: Int)

fun CoroutineScope.without(factor: Int, numbers: ReceiveChannel<Int>): ReceiveChannel<Int> = Channel<Int>().also { rest ->
    launch { for (n in numbers) if (n % factor != 0) rest.send(n) }
}

suspend fun sieve(count: Int): List<Int> = coroutineScope {
    var numbers: ReceiveChannel<Int> = Channel<Int>().also { all -> launch { generateSequence(2) { it + 1 }.forEach { all.send(it) } } }
    val primes = List(count) { numbers.receive().also { prime -> numbers = without(prime, numbers) } }
    coroutineContext.cancelChildren()
    primes
}

suspend fun totals(): Map<Int, Int> = (1..200_000).asFlow()
    .map { Reading(it % 7, it * 31 % 1000) }
    .flowOn(Dispatchers.Default)
    .filter { it.value > 100 }
    .fold(sortedMapOf()) { sums, (sensor, value) -> sums.apply { merge(sensor, value, Int::plus) } }

suspend fun crowd(): Long {
    val mutex = Mutex()
    var sum = 0L
    withContext(Dispatchers.Default) {
        repeat(50_000) { n -> launch { delay(n % 5L); mutex.withLock { sum += n } } }
    }
    return sum
}

suspend fun failure() = runCatching {
    coroutineScope {
        launch { try { awaitCancellation() } finally { println("the sibling is cancelled") } }
        launch { yield(); error("a child failed") }
    }
}.exceptionOrNull()

fun main() = runBlocking {
    println(sieve(600).takeLast(5))
    println(totals())
    println(crowd())
    println(failure())
    println(withTimeoutOrNull(20) { awaitCancellation() } ?: "timed out")
}
