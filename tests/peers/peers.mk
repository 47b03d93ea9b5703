# The test skips a peer whose library is not installed.
test-peers/peers: installed-peers
