rivals-stop = Stop and check
rivals-buzz = Buzz when you have it!
rivals-guess = { $who } is guessing on their phone.
rivals-no-guess = No guess
rivals-time = { $clock }.{ $tenths }
rivals-in-line = In line: { $who }
rivals-buzz-secret = Got it? Write it down in secret, and buzz!
rivals-at-once = Give the answer that you wrote down. Touch it in your row, or buzz as the light reaches it.
