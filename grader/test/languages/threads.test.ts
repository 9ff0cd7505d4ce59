import { expect } from "vitest";
import { itWith } from "../support/needs.ts";
import { build, talk, textsOf } from "../support/programs.ts";

// Each prints what it would at home, where it would take far longer than a turn may.
const PROGRAMS = {
  python: `import asyncio, threading, time
from concurrent.futures import ThreadPoolExecutor, TimeoutError
def after(seconds, word): time.sleep(seconds); print(word)
threading.Thread(target=after, args=(1, "late"), daemon=True).start()
input("Name? ")
print("in time"); time.sleep(2)

start = time.time()
threads = [threading.Thread(target=after, args=(seconds, seconds)) for seconds in (30, 20, 10)]
for thread in threads: thread.start()
threads[0].join(15); print("joined")
for thread in threads: thread.join()
print(round(time.time() - start), "seconds")

threading.Timer(20, print, ["ring"]).start()
after(10, "before"); after(20, "after")

with ThreadPoolExecutor() as pool:
    task = pool.submit(time.sleep, 60)
    try: task.result(30)
    except TimeoutError: print("timeout")
    print(pool.submit(sum, range(10**6)).result(5))

start = time.time()
asyncio.run(asyncio.wait_for(asyncio.to_thread(time.sleep, 20), 30))
print(round(time.time() - start), "seconds")`,
  java: `class After extends Thread {
      final int seconds; final Object word;
      After(int seconds, Object word) { this.seconds = seconds; this.word = word; setDaemon(true); start(); }
      public void run() {
        try { sleep(seconds * 1000); System.out.println(word); } catch (InterruptedException stop) {}
      }
    }
    new After(1, "late");
    System.out.print("Name? "); new Scanner(System.in).nextLine();
    System.out.println("in time"); Thread.sleep(2000);

    long start = System.currentTimeMillis();
    After[] threads = { new After(30, 30), new After(20, 20), new After(10, 10) };
    threads[0].join(15000); System.out.println("joined");
    for (After thread : threads) thread.join();
    System.out.println((System.currentTimeMillis() - start) / 1000 + " seconds");

    Timer timer = new Timer();
    timer.schedule(new TimerTask() { public void run() { System.out.println("ring"); } }, 20000);
    new After(10, "before").join(); new After(20, "after").join(); timer.cancel();

    ScheduledExecutorService pool = Executors.newScheduledThreadPool(2);
    Future<?> task = pool.submit(() -> {
      try { Thread.sleep(60000); } catch (InterruptedException stop) { System.out.println("interrupted"); }
    });
    try { task.get(30, TimeUnit.SECONDS); } catch (TimeoutException late) { System.out.println("timeout"); }
    task.cancel(true); Thread.sleep(1);
    pool.scheduleAtFixedRate(() -> System.out.println("tick"), 10, 10, TimeUnit.SECONDS);
    pool.schedule(pool::shutdown, 25, TimeUnit.SECONDS);
    System.out.println(pool.awaitTermination(1, TimeUnit.MINUTES));`,
};
const IN_BOTH = "in time,late,10,joined,20,30,30 seconds,before,ring,after,timeout";
const ENDINGS = { python: "499999500000,20 seconds", java: "interrupted,tick,tick,true" };

for (const [language, code] of Object.entries(PROGRAMS)) {
  itWith(language)(`${language}: the pauses of threads take no time, and end in their order`, async () => {
    const turns = await talk(await build(language, code), ["Ada"]);
    const lines = textsOf(turns).map((text) => text.trim().replaceAll("\n", ","));
    expect(lines).toEqual(["Name?", `${IN_BOTH},${ENDINGS[language]}`]);
  });
}
