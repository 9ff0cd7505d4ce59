/** Says which tests were skipped and why. With LABGRADE_SKIP_NOTHING set, a skipped test fails the run. */
export default class SkipReporter {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests("skipped")]);
    const reasons = new Set(skipped.map((test) => test.result().note));
    for (const reason of reasons) {
      if (reason) console.log(`\nSkipped, because each ${reason}:`);
      for (const test of skipped)
        if (reason && test.result().note === reason) console.log(`  ${test.fullName}`);
    }
    if (skipped.length > 0 && process.env.LABGRADE_SKIP_NOTHING) {
      console.error(`\n${skipped.length} tests were skipped, and LABGRADE_SKIP_NOTHING allows none.`);
      process.exitCode = 1;
    }
  }
}
