## What the coach says is in content/reasons.ftl.
