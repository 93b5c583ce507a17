"""Addresses take turns at slow work."""

import asyncio
import threading

from punball import threads
from punball.app.rate_limits import AddressLimiter
from punball.callers import current_caller
from punball.engine.errors import Refusal
from punball.fair_queue import FairQueue
from punball.protocol import limits


async def order_of(jobs, cancelled=()):
    """Each job is an address's letter followed by its size."""
    queue, done = FairQueue(workers=1), []

    async def run(job):
        async with queue.turn(job[0], int(job[1])):
            await asyncio.sleep(0)
            done.append(job)

    tasks = {job: asyncio.create_task(run(job)) for job in jobs.split()}
    await asyncio.sleep(0)
    for job in cancelled:
        tasks[job].cancel()
    await asyncio.wait(tasks.values())
    return " ".join(done)


async def test_addresses_take_turns_and_each_does_its_smallest_job_first():
    assert await order_of("a5 a4 a3 a2 b9 b8 c1") == "a5 b8 c1 a2 b9 a3 a4"


async def test_a_cancelled_job_holds_up_nobody():
    assert await order_of("a1 a2 b1 c1", cancelled=["a1", "b1"]) == "c1 a2"


async def run_for(caller, work):
    current_caller.set(caller)
    return await threads.run_in_thread(work)


async def test_one_address_cannot_take_every_thread():
    limiter, release = AddressLimiter(enabled=False), threading.Event()
    hog = [
        asyncio.create_task(run_for(limiter.caller("a"), lambda: release.wait(20)))
        for _ in range(4)
    ]
    await asyncio.create_task(run_for(limiter.caller("b"), int))
    assert not any(task.done() for task in hog)
    release.set()
    await asyncio.gather(*hog)


async def test_an_address_that_has_had_its_time_is_refused_before_the_work(monkeypatch):
    cpu, limiter = [0], AddressLimiter(enabled=True)
    monkeypatch.setattr(threads, "thread_time", lambda: cpu[-1])

    def work():
        cpu.append(cpu[-1] + 0.75 * limits.THREAD_SECONDS_PER_ADDRESS.burst)

    jobs = (run_for(limiter.caller(address), work) for address in "aaab")
    outcomes = await asyncio.gather(*jobs, return_exceptions=True)
    assert [isinstance(each, Refusal) for each in outcomes] == [False, False, True, False]
    assert len(cpu) == 1 + 3
