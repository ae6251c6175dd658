package web

import (
	"net/http"

	"github.com/klauspost/compress/gzhttp"
	"github.com/klauspost/compress/gzip"
	"github.com/labstack/echo/v4"
)

// Below one packet, compressing saves nothing.
const compressFromBytes = 1400

// compress takes a compressor only once there is something to write. Echo's own
// middleware holds one, of over a megabyte, for as long as a request waits.
func compress() echo.MiddlewareFunc {
	wrap, err := gzhttp.NewWrapper(
		gzhttp.MinSize(compressFromBytes), gzhttp.CompressionLevel(gzip.BestSpeed), gzhttp.EnableZstd(false),
		// Compressing would hold back the events of a stream.
		gzhttp.ExceptContentTypes([]string{"text/event-stream"}),
	)
	if err != nil {
		panic(err) // the options are constants
	}
	return func(next echo.HandlerFunc) echo.HandlerFunc {
		return func(c echo.Context) (err error) {
			response, plain := c.Response(), c.Response().Writer
			defer func() { response.Writer = plain }()
			wrap(http.HandlerFunc(func(compressed http.ResponseWriter, _ *http.Request) {
				response.Writer = compressed
				err = next(c)
			}))(plain, c.Request())
			return err
		}
	}
}
